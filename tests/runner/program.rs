//! The real `batch` program.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

/// Cargo does not build examples for `cargo test --test …`, nor tell tests where they are.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let profile = if cfg!(debug_assertions) {
        "test"
    } else {
        "release"
    };
    let built = Command::new(env!("CARGO"))
        .args([
            "build",
            "--example",
            "batch",
            "--message-format",
            "json",
            "--profile",
            profile,
        ])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let messages = String::from_utf8(built.stdout).unwrap();
    let (_, path) = messages.rsplit_once(r#""executable":""#).unwrap();
    path.split('"').next().unwrap().replace(r"\\", r"\").into()
});

pub(crate) fn batch() -> Command {
    Command::new(&*PROGRAM)
}

//! The store of both boards, on a flash that is only memory.

mod flash;
mod foreign;
mod power_cuts;
mod release_1_1;

use handheld::Storage;
use pocketgrid::ui::{App, Body, Panel, Phrase, SAVE_SIZE};

use flash::Flash;

/// By default, as few of the micro:bit's pages as a store can have.
type Store<const WORD: usize = 4, const PAGE: usize = 1024, const END: u32 = 3072> =
    Storage<Flash<WORD, PAGE>, 0, END>;

fn save<const WORD: usize, const PAGE: usize, const END: u32>(
    store: &mut Store<WORD, PAGE, END>,
    bytes: &[u8],
) -> bool {
    store.save(
        || {},
        |buffer| {
            buffer[..bytes.len()].copy_from_slice(bytes);
            &buffer[..bytes.len()]
        },
    )
}

fn stored<const WORD: usize, const PAGE: usize, const END: u32>(
    store: &mut Store<WORD, PAGE, END>,
) -> Vec<u8> {
    store.load(|| {}, <[u8]>::to_vec)
}

/// The game after power-on, once it has nothing left to do.
fn switch_on<const END: u32>(store: &mut Store<4, 1024, END>) -> App {
    let mut app = App::new();
    store.load(|| {}, |bytes| app.start(bytes, 1));
    while app.step(100) {}
    app
}

/// What the panel says in place of the keypad.
fn message(app: &App) -> Option<String> {
    let Panel {
        body: Body::Text(sentences),
        facts,
        ..
    } = app.scene().panel
    else {
        return None;
    };
    Some(
        sentences
            .map(|sentence| facts.fill(sentence, Phrase::english).to_string())
            .concat(),
    )
}

/// docs/pico.md works out the flash's life from this.
#[test]
fn on_a_pico_four_of_the_longest_saves_cost_one_erase() {
    let mut store: Store<1, 4096, 65536> = Storage(Flash::holding(vec![0xff; 65536]));
    let mut erases_after = |saves| {
        (0..saves).for_each(|_| assert!(save(&mut store, &[7; SAVE_SIZE])));
        store.0.erases
    };
    let first_round = erases_after(64);
    assert_eq!(erases_after(640) - first_round, 160);
}

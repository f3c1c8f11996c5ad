//! Bytes to lines.

use fastrand::Rng;
use pocketgrid::batch::{Error, LineBuffer};

fn lines(buffer: &mut LineBuffer<8>, bytes: &[u8]) -> Vec<Result<String, Error>> {
    let push = |&byte| Some(buffer.push(byte)?.map(str::to_owned));
    bytes.iter().filter_map(push).collect()
}

#[test]
fn any_bytes_give_the_lines_that_splitting_them_does() {
    let scraps: [&[u8]; 8] = [
        b"a",
        b"bcd",
        b"\r",
        b"\n",
        b"\r\n",
        b"\xff",
        b"\xc3",
        "é".as_bytes(),
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let mut bytes: Vec<u8> = (0..30)
            .flat_map(|_| rng.choice(scraps).unwrap())
            .copied()
            .collect();
        bytes.push(b'\n');
        // As Latin-1, each byte is one character.
        let text: String = bytes.iter().copied().map(char::from).collect();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let expected = text.lines().map(|line| {
            let line: Vec<u8> = line.chars().map(|symbol| symbol as u8).collect();
            match line.len() {
                9.. => Err("the line is too long: the limit is 8 bytes".to_owned()),
                _ => String::from_utf8(line).map_err(|error| {
                    let place = error.utf8_error().valid_up_to() + 1;
                    format!("byte {place} is not UTF-8: check the baud rate and the encoding")
                }),
            }
        });
        let found = lines(&mut LineBuffer::new(), &bytes).into_iter();
        let found = found.map(|line| line.map_err(|error| error.to_string()));
        assert!(found.eq(expected), "{bytes:?}");
    }
}

#[test]
fn a_comment_need_not_be_utf_8() {
    let found = lines(&mut LineBuffer::new(), b"a #\xf6\n\xf6 #\n");
    assert!(
        matches!(&found[..], [Ok(line), Err(Error::Garbled { place: 1, .. })] if line == "a #")
    );
}

#[test]
fn an_overrun_costs_its_own_line_and_no_other() {
    for (before, after) in [
        ("a\n", "\n"),
        ("a\r", "\n"),
        ("a\r\nb", "c\r\n"),
        ("a\n", "0123456789\r"),
    ] {
        let buffer = &mut LineBuffer::new();
        assert_eq!(lines(buffer, before.as_bytes()), [Ok("a".to_owned())]);
        assert_eq!(buffer.is_in_line(), before.ends_with('b'));
        buffer.mark_overrun();
        assert!(buffer.is_in_line());
        let rest = lines(buffer, format!("{after}d\n").as_bytes());
        assert_eq!(rest, [Err(Error::Overrun), Ok("d".to_owned())]);
    }
}

//! Skipping comments and numbering lines.

use pocketgrid::batch::{self, Batch};

#[test]
fn every_line_ending_counts_once() {
    let text = "# jobs\n\npizza A 11\n \t\npizza A 1";
    for ending in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', ending);
        let replies =
            batch::replies(&text).map(|reply| (reply.line(), reply.is_error(), reply.to_string()));
        assert_eq!(
            replies.collect::<Vec<_>>(),
            [
                (
                    3,
                    true,
                    "error line 3: 11 pieces: the limit is 10".to_owned()
                ),
                (5, false, "pizza 1".to_owned())
            ]
        );
    }
    assert_eq!(batch::replies("").count(), 0);
}

#[test]
fn a_stream_counts_the_lines_that_it_drops() {
    let mut batch = Batch::default();
    assert_eq!(batch.answer("\r\n"), None);
    let long = batch.refuse_long_line(64).to_string();
    assert_eq!(
        long,
        "error line 2: the line is too long: the limit is 64 bytes"
    );
    let reply = batch.answer("pizza AA 2\r\n").unwrap();
    assert_eq!(
        (reply.line(), reply.result().unwrap().to_string()),
        (3, "pizza 1".to_owned())
    );
}

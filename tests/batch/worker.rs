//! Jobs in slices.

use fastrand::Rng;
use pocketgrid::batch::{self, Answer, Error, Job, Usage, Worker};

use crate::fixed_jobs::{JOBS, jobs};
use crate::{PUZZLE, example, oracle};

fn finish(worker: &mut Worker, mut budget: impl FnMut() -> u32) -> Result<Answer, Error> {
    loop {
        if let Some(result) = worker.step(budget()) {
            return result;
        }
    }
}

#[test]
fn one_worker_answers_every_job_rightly_after_abandoning_any_other() {
    let mut rng = Rng::with_seed(1);
    let mut worker = Worker::new();
    let others: Vec<Job> = jobs().map(|line| line.parse().unwrap()).collect();
    let replies = batch::replies_with(JOBS, |job| {
        worker.load(rng.choice(&others).unwrap());
        let _abandoned = worker.step(rng.u32(..4));
        worker.load(job);
        let sliced = finish(&mut worker, || rng.u32(..4));
        assert_eq!(sliced, job.run());
        sliced
    });
    let replies: Vec<_> = replies.collect();
    assert_eq!(replies.len(), others.len());
    for (job, reply) in jobs().zip(replies) {
        oracle::check(job, &reply.to_string());
    }
}

#[test]
fn budgets_add_up_so_none_does_nothing_and_the_largest_finishes() {
    let mut worker = Worker::new();
    for usage in Usage::ALL {
        let job = example(usage).parse().unwrap();
        let mut slices = |budget| {
            worker.load(&job);
            assert!((0..100).all(|_| worker.step(0).is_none()), "{usage}");
            (1_u32..).find(|_| worker.step(budget).is_some()).unwrap()
        };
        let units = slices(1);
        assert_eq!(slices(3), units.div_ceil(3), "{usage}");
        assert_eq!(slices(u32::MAX), 1, "{usage}");
    }
}

#[test]
fn a_refusal_is_the_result_and_then_nothing_is_loaded() {
    let mut worker = Worker::new();
    for (line, cause) in [
        ("pizza A 11", "11 pieces: the limit is 10"),
        ("pizza-cut A 11", "11 pieces: the limit is 10"),
        (
            &format!("sudoku-grade 531{}", &PUZZLE[3..]),
            "the grid has no solution",
        ),
    ] {
        assert_eq!(worker.step(1), Some(Err(Error::NoJob)));
        worker.load(&line.parse().unwrap());
        assert_eq!(finish(&mut worker, || 1).unwrap_err().to_string(), cause);
    }
    worker.load(&"knight-at 3 65535 0 0 3 0".parse().unwrap());
    assert!(matches!(worker.step(1), Some(Err(Error::Knight(_)))));
}

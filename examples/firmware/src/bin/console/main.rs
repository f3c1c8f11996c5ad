//! Takes job lines over a serial port, and goes on receiving while it answers them.
//!
//! Ctrl-C abandons the job that is running, or else the line that is being typed. Ctrl-D ends.
#![no_std]
#![no_main]

mod port;

use core::fmt::Write as _;

use embedded_io::{Read, ReadReady, Write};
use pocketgrid::batch::{Answer, Batch, Error, Job, LineBuffer, Worker};
use pocketgrid_firmware::{entry, exit, report_ram, uart::Uart};
use static_cell::ConstStaticCell;

use port::{CTRL_C, CTRL_D, LOST, Port, TypeAhead};

/// The largest pizza fits even as a problem page prints it, with its quotes and brackets.
type Line = LineBuffer<2800>;

/// Looking for Ctrl-C goes through all that is typed ahead, so it is done only this often.
const SLICES_PER_LOOK: u64 = 128;
/// For this many slices of a job, a sender that has filled the buffer is kept waiting. After that
/// its input is dropped, and told as lost, so that Ctrl-C can get through.
const PATIENCE: u64 = 100_000;

static WORKER: ConstStaticCell<Worker> = ConstStaticCell::new(Worker::new());
static LINE: ConstStaticCell<Line> = ConstStaticCell::new(Line::new());
static AHEAD: ConstStaticCell<TypeAhead> = ConstStaticCell::new(TypeAhead::new());

#[entry]
fn main() -> ! {
    let (worker, line) = (WORKER.take(), LINE.take());
    let mut port = Port::new(Uart::start(), AHEAD.take());
    let mut batch = Batch::new();
    let mut any_error = false;
    loop {
        let byte = port.next();
        let whole_line = match byte {
            CTRL_C | CTRL_D if !line.is_in_line() => None,
            CTRL_C => line.push(b'\n').map(|_| Err(Error::Abandoned)),
            CTRL_D => line.push(b'\n'),
            LOST => {
                line.mark_overrun();
                None
            }
            _ => line.push(byte),
        };
        let reply = match whole_line {
            Some(Ok(text)) => batch.answer_with(text, |job| work(worker, job, &mut port)),
            Some(Err(cause)) => Some(batch.refuse(cause)),
            None => None,
        };
        if let Some(reply) = &reply {
            let is_sent = write!(port, "{reply}\r\n").is_ok();
            any_error |= reply.is_error() || !is_sent;
        }
        if byte == CTRL_D {
            report_ram();
            exit(any_error.into());
        }
    }
}

// Inlined, a second answer would lie on the stack under the solver.
#[inline(never)]
fn work(
    worker: &mut Worker,
    job: &Job,
    port: &mut Port<impl Read + ReadReady + Write>,
) -> Result<Answer, Error> {
    port.receive();
    worker.load(job);
    let mut slices = 0_u64;
    loop {
        port.receive();
        if let Some(result) = worker.step(1) {
            return result;
        }
        slices += 1;
        if (slices.is_multiple_of(SLICES_PER_LOOK) && port.take_ctrl_c())
            || (slices > PATIENCE && port.skip_to_ctrl_c())
        {
            return Err(Error::Abandoned);
        }
    }
}

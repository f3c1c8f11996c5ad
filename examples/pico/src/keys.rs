//! The joystick and the four keys. An interrupt reads them, so a long draw loses no press.

use embassy_executor::InterruptExecutor;
use embassy_rp::gpio::{AnyPin, Input, Pull};
use embassy_rp::interrupt::{InterruptExt, Priority};
use embassy_rp::{Peri, interrupt};
use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex, channel::Channel};
use embassy_time::{Duration, with_timeout};
use pocketgrid::ui::Key;

/// A key is up once its contact has stayed open for this long.
const DEBOUNCE: Duration = Duration::from_millis(20);
const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(100);

pub static PRESSES: Channel<CriticalSectionRawMutex, Key, 8> = Channel::new();
static EXECUTOR: InterruptExecutor = InterruptExecutor::new();

pub fn start(keys: [(Peri<'static, AnyPin>, Key); 9]) {
    interrupt::SWI_IRQ_0.set_priority(Priority::P3);
    let spawner = EXECUTOR.start(interrupt::SWI_IRQ_0);
    for (pin, key) in keys {
        spawner.spawn(watch(Input::new(pin, Pull::Up), key).expect("a task for each key"));
    }
}

#[interrupt]
unsafe fn SWI_IRQ_0() {
    // SAFETY: this is the interrupt that the executor was started on.
    unsafe { EXECUTOR.on_interrupt() }
}

#[embassy_executor::task(pool_size = 9)]
async fn watch(mut pin: Input<'static>, key: Key) {
    loop {
        pin.wait_for_falling_edge().await;
        PRESSES.send(key).await;
        let mut delay = FIRST_REPEAT;
        loop {
            let is_held = with_timeout(delay, pin.wait_for_high()).await.is_err();
            if is_held && !matches!(key, Key::A | Key::B) {
                PRESSES.send(key).await;
                delay = REPEAT;
            } else if with_timeout(DEBOUNCE, pin.wait_for_low()).await.is_err() {
                break;
            }
        }
    }
}

//! The emulated board: its clock, its memory and the way out.

use core::fmt::Display;
use core::panic::PanicInfo;

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_rt::STACK_PAINT_VALUE;
use cortex_m_semihosting::{debug, heprintln, nr, syscall1};

/// Counts instructions. Under `-icount`, QEMU's SysTick ticks once for a fixed number of them.
pub(crate) struct Clock;

impl Clock {
    /// For two ticks, at the 25 MHz of the Cortex-M4F board or the 16 MHz of the Cortex-M0 one.
    const INSTRUCTIONS: u32 = if cfg!(target_abi = "eabihf") { 80 } else { 125 };
    const TICKS: u32 = 0x00ff_ffff;

    pub(crate) fn start() -> Self {
        // SAFETY: there are no interrupts, and nothing else uses SysTick.
        let mut timer = unsafe { cortex_m::Peripherals::steal() }.SYST;
        timer.set_clock_source(SystClkSource::Core);
        timer.set_reload(Self::TICKS);
        timer.clear_current();
        timer.enable_counter();

        let ((), counted) = Self.count(|| spin(500_000));
        assert!(
            counted.abs_diff(1_000_000) < 200,
            "SysTick does not count instructions: run QEMU as .cargo/config.toml does"
        );
        Self
    }

    /// Runs `work`, and gives its result and the instructions that it took.
    pub(crate) fn count<T>(&self, work: impl FnOnce() -> T) -> (T, u32) {
        let before = SYST::get_current();
        let result = core::hint::black_box(core::hint::black_box(work)());
        let ticks = before.wrapping_sub(SYST::get_current()) & Self::TICKS;
        (result, ticks * Self::INSTRUCTIONS / 2)
    }
}

/// Takes two instructions for each turn.
fn spin(turns: u32) {
    // SAFETY: it touches one register and the flags.
    unsafe { core::arch::asm!("2: subs {0}, #1", "bne 2b", inout(reg) turns => _) }
}

// From cortex-m-rt's linker script. Only their addresses mean anything.
unsafe extern "C" {
    static _ram_start: u32;
    static _stack_end: u32;
    static _stack_start: u32;
    static __veneer_limit: u32;
}

/// The bytes of RAM that have ever been in use: all statics, and the stack at its deepest.
pub(crate) fn ram_used() -> usize {
    let (bottom, top) = (&raw const _stack_end, &raw const _stack_start);
    let untouched = (bottom.addr()..top.addr()).step_by(4).take_while(|&at| {
        // SAFETY: the stack is aligned RAM, which was painted at reset.
        unsafe {
            core::ptr::with_exposed_provenance::<u32>(at).read_volatile() == STACK_PAINT_VALUE
        }
    });
    top.addr() - (&raw const _ram_start).addr() - 4 * untouched.count()
}

/// The bytes of the image. Flash starts at address 0, and the veneers are the last thing in it.
pub(crate) fn flash_used() -> usize {
    (&raw const __veneer_limit).addr()
}

/// The emulator's command line, which ends with what was given to `-append`.
pub(crate) fn command_line(room: &mut [u8]) -> &[u8] {
    let mut block = [room.as_mut_ptr().expose_provenance(), room.len()];
    // SAFETY: the emulator writes at most that many bytes there, and their number in the block.
    let status = unsafe { syscall1(nr::GET_CMDLINE, block.as_mut_ptr().expose_provenance()) };
    assert!(status == 0, "the command line is too long");
    &room[..block[1]]
}

/// Ends the emulation, with a failing status if there was an error. Messages take 27 KiB of flash,
/// so only a build with that feature prints one.
pub fn finish(outcome: Result<(), impl Display>) -> ! {
    match &outcome {
        Ok(()) => {}
        Err(error) if cfg!(feature = "messages") => heprintln!("{}", error),
        Err(_) => heprintln!("The firmware failed. FEATURE=messages tells why."),
    }
    loop {
        debug::exit(if outcome.is_ok() {
            debug::EXIT_SUCCESS
        } else {
            debug::EXIT_FAILURE
        });
    }
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    finish(Err(info))
}

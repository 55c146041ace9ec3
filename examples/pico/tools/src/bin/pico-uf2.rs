//! Turns the ELF file on standard input into a UF2 for the RP2040, on standard output.

use std::error::Error;
use std::io::{self, Read};

use elf2flash_core::{NoProgress, boards::RP2040, elf2uf2};

fn main() -> Result<(), Box<dyn Error>> {
    let mut elf = Vec::new();
    io::stdin().read_to_end(&mut elf)?;
    Ok(elf2uf2(elf, io::stdout(), &RP2040, NoProgress)?)
}

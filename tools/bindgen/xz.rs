//! Usage: `xz INPUT.wasm OUTPUT.xz`.

use std::{env, error::Error, fs, io::Write};

use lzma_rust2::{CheckType, LzmaOptions, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: xz INPUT.wasm OUTPUT.xz".into());
    };
    // The page allocates the whole dictionary, and wasm has no alignment to exploit.
    let lzma_options =
        LzmaOptions { dict_size: 1 << 20, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::default() };
    let options = XzOptions { lzma_options, check_type: CheckType::Crc32, ..XzOptions::default() };
    let mut writer = XzWriter::new(fs::File::create(output)?, options)?;
    writer.write_all(&fs::read(input)?)?;
    writer.finish()?;
    Ok(())
}

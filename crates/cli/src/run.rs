//! Runs a tool. This is the one place where outcomes become exit codes.

use std::process::ExitCode;

use rudrata_core::Cpu;

use crate::command::Tool;
use crate::parse::{Request, parse};
use crate::{
    Failure, Output, Result, Status, flags, generate, help, input, message, output, signals,
};

impl Tool {
    /// Runs the tool on the arguments of this process.
    pub fn main(&'static self) -> ExitCode {
        message::set_tool(self.name);
        signals::survive_file_size_limit();
        let mut status = run(self).unwrap_or_else(Failure::report);
        if let Err(failure) = output::close_all() {
            status.raise(failure.report());
        }
        signals::obey_stop();
        status.into()
    }
}

fn run(tool: &'static Tool) -> Result<Status> {
    let text = match parse(tool, std::env::args_os().skip(1).collect())? {
        Request::Help(command) => help::text(tool, command),
        Request::Version => format!("{} {}\n", tool.name, env!("CARGO_PKG_VERSION")),
        Request::Generate(kind) => generate::text(tool, &kind)?,
        Request::Run(args) => {
            message::set_quiet(args.has(flags::QUIET));
            // Even a command that has no use for threads refuses a wrong number of them.
            args.threads()?;
            input::set_encoding(&args)?;
            limit_cpu()?;
            return (args.command.run)(&args);
        }
    };
    Status::Done.and(Output::stdout().print(&text))
}

fn limit_cpu() -> Result {
    match std::env::var_os("RUDRATA_CPU")
        .unwrap_or_default()
        .to_string_lossy()
        .as_ref()
    {
        "" => {}
        "portable" => Cpu::Portable.set_limit(),
        "avx2" => Cpu::Avx2.set_limit(),
        "avx512" => Cpu::Avx512.set_limit(),
        other => {
            return Err(Failure::error(format!(
                "RUDRATA_CPU is '{other}': use portable, avx2 or avx512"
            )));
        }
    }
    Ok(())
}

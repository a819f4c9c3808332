package dev.kiln.cli;

import dev.kiln.lang.diagnostic.Diagnostic;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Sorts what went wrong into the kernel's faults, the user's and ours. */
final class Failures {
  private Failures() {}

  static ExitStatus statusOf(Collection<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .map(Failures::statusOf)
        .reduce(ExitStatus.FINE, ExitStatus::orWorse);
  }

  private static ExitStatus statusOf(Diagnostic diagnostic) {
    if (diagnostic.id().equals("internal-error")) {
      return ExitStatus.OUR_FAULT;
    }
    if (!diagnostic.isError()) {
      return ExitStatus.FINE;
    }
    return diagnostic.span().path().toString().endsWith(".toml")
        ? ExitStatus.WRONG_USAGE
        : ExitStatus.KERNEL_FAILED;
  }

  /** Explains a failure that ended a command. */
  static ExitStatus report(Throwable failure, PrintWriter err) {
    if ((failure instanceof UncheckedIOException
            || failure instanceof CompletionException
            || failure instanceof ExecutionException)
        && failure.getCause() != null) {
      return report(failure.getCause(), err);
    }
    if (failure instanceof NoSuchFileException missing) {
      err.println("kiln: " + missing.getFile() + ": no such file or folder");
    } else if (failure instanceof AccessDeniedException denied) {
      err.println("kiln: " + denied.getFile() + ": permission denied");
    } else if (failure instanceof UsageException
        || failure instanceof IOException
        || failure instanceof InvalidPathException) {
      err.println("kiln: " + failure.getMessage());
    } else {
      err.println("kiln: this is a fault in Kiln; please report it with the text below");
      failure.printStackTrace(err);
      return ExitStatus.OUR_FAULT;
    }
    return ExitStatus.WRONG_USAGE;
  }
}

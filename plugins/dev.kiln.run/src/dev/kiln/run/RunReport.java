package dev.kiln.run;

import dev.kiln.device.Device;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.data.Tolerance;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of a run. Closing it deletes its temporary files, after which its arrays cannot be
 * read.
 *
 * @param message one line on how it ended
 * @param diagnostics every fault: the kernel's on its lines, the others on the run file's
 * @param printed by the kernels in the first pass
 * @param results null unless every launch finished
 */
public record RunReport(
    Device device,
    RunStatus status,
    String message,
    List<Diagnostic> diagnostics,
    String printed,
    @Nullable Results results,
    Scratch scratch)
    implements AutoCloseable {

  /**
   * The results of the first pass, and the times of the rest.
   *
   * @param expectations one for each {@code [[expect]]}, in order
   */
  public record Results(
      List<Output> outputs, List<Comparison> expectations, Timings timings, List<Path> saved) {}

  /** A buffer or image after the last step; {@code isWritten} if some kernel could write to it. */
  public record Output(DataArray array, boolean isWritten) {}

  /** A run that could not start, for a fault in its run file or in its program. */
  public static RunReport rejected(RunRequest request, List<Diagnostic> errors) {
    Diagnostic first = errors.get(0);
    String name = String.valueOf(first.span().path().getFileName());
    boolean isRunsFault =
        first.span().path().equals(request.file().source().path()) || name.endsWith(".toml");
    RunStatus status = isRunsFault ? RunStatus.BAD_RUN : RunStatus.BUILD_FAILED;
    return new RunReport(
        request.device(), status, describe(first), errors, "", null, new Scratch());
  }

  /** An error as one line, with its file's name and its line. */
  public static String describe(Diagnostic error) {
    return error.span().path().getFileName() + ":" + error.span().line() + ": " + error.message();
  }

  public boolean passed() {
    return status == RunStatus.PASSED;
  }

  public List<Output> outputs() {
    return results == null ? List.of() : results.outputs();
  }

  public List<Comparison> expectations() {
    return results == null ? List.of() : results.expectations();
  }

  public Optional<DataArray> array(String name) {
    return outputs().stream()
        .map(Output::array)
        .filter(array -> array.name().equals(name))
        .findFirst();
  }

  /**
   * Compares each written array exactly with the one that another run gave, as the expected one.
   */
  public List<Comparison> compareWith(RunReport reference, Cancellation cancellation) {
    return outputs().stream()
        .filter(Output::isWritten)
        .map(Output::array)
        .flatMap(
            actual ->
                reference.array(actual.name()).stream()
                    .filter(expected -> Comparison.isPossible(expected, actual))
                    .map(
                        expected -> Comparison.of(expected, actual, Tolerance.EXACT, cancellation)))
        .toList();
  }

  @Override
  public void close() {
    scratch.close();
  }
}

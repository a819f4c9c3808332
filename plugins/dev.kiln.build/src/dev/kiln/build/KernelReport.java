package dev.kiln.build;

import dev.kiln.build.log.RegisterUse;
import dev.kiln.device.KernelInfo;
import dev.kiln.device.Units;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a build tells of one kernel on one device. Time and memory are the whole program's. */
public record KernelReport(
    String device,
    KernelInfo kernel,
    @Nullable RegisterUse registers,
    Duration compileTime,
    long compilerMemoryBytes) {

  /** A column of the report, wherever it is shown. An empty cell is one the driver did not fill. */
  public record Column(
      String title, Function<KernelReport, String> cell, Comparator<KernelReport> order) {}

  public static final List<Column> COLUMNS =
      List.of(
          text("Kernel", row -> row.kernel.name()),
          text("Device", row -> row.device),
          count("Group limit", row -> row.kernel.workGroupLimit()),
          text("Required size", KernelReport::requiredSize),
          count("Multiple", row -> row.kernel.preferredMultiple()),
          bytes("Local", row -> row.kernel.localMemoryBytes()),
          bytes("Private", row -> row.kernel.privateMemoryBytes()),
          count("Registers", row -> row.registers == null ? -1 : row.registers.registers()),
          text("Spills", row -> row.registers == null ? "" : row.registers.spills()),
          new Column(
              "Compile time",
              row -> Units.seconds(row.compileTime),
              Comparator.comparing(KernelReport::compileTime)),
          bytes(
              "Compiler memory",
              row -> row.compilerMemoryBytes > 0 ? row.compilerMemoryBytes : -1));

  private String requiredSize() {
    return kernel.requiredSize().stream().map(String::valueOf).collect(Collectors.joining(" x "));
  }

  private static Column text(String title, Function<KernelReport, String> cell) {
    return new Column(title, cell, Comparator.comparing(cell));
  }

  private static Column count(String title, ToLongFunction<KernelReport> value) {
    return number(title, value, String::valueOf);
  }

  private static Column bytes(String title, ToLongFunction<KernelReport> value) {
    return number(title, value, Units::bytes);
  }

  private static Column number(
      String title, ToLongFunction<KernelReport> value, Function<Long, String> words) {
    return new Column(
        title,
        row -> value.applyAsLong(row) < 0 ? "" : words.apply(value.applyAsLong(row)),
        Comparator.comparingLong(value));
  }
}

package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.Devices;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.Repeats;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.plan.Shape;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the front end's examples of races and divergence in a simulator, which must object to
 * exactly the kernels that Kiln flags.
 */
class OclgrindAgreesTest {
  private static final int BUFFER_BYTES = 4096;
  private static final Set<String> HAZARDS =
      Set.of("divergent-barrier", "missing-barrier", "wrong-fence", "same-address-write");
  private static final Pattern OBJECTION =
      Pattern.compile("(?:data race|divergence).*\\s+Kernel:\\s+(\\w+)");

  @TestFactory
  List<DynamicTest> onTheCasesAndTheManualsExamples() throws IOException, DeviceException {
    Device oclgrind = Devices.shared().select(Device.LOCAL, List.of("oclgrind")).get(0);
    List<String> sources = new ArrayList<>();
    sources.add(Files.readString(Path.of("../dev.kiln.lang/test/cases/divergence.cl")));
    sources.add(Files.readString(Path.of("../dev.kiln.lang/test/cases/races.cl")));
    String page = Files.readString(Path.of("../../docs/checks/warnings.md"));
    StringBuilder examples = new StringBuilder();
    Pattern.compile("```c\n(.*?)```", Pattern.DOTALL)
        .matcher(page.substring(0, page.indexOf("### redundant-write")))
        .results()
        .forEach(
            example ->
                examples.append(
                    example.group(1).replace(" k(", " example" + example.start() + "(")));
    sources.add(examples.toString());
    return sources.stream()
        .map(
            source ->
                DynamicTest.dynamicTest(source.substring(0, 40), () -> compare(source, oclgrind)))
        .toList();
  }

  private static void compare(String source, Device oclgrind) {
    Analysis analysis =
        new Frontend(path -> new SourceFile(path, source))
            .analyze(Program.of(Path.of("example.cl")));
    List<Decl.Function> kernels = new ArrayList<>();
    List<String> flagged = new ArrayList<>();
    for (PlacedDeclaration declaration : analysis.declarations()) {
      Decl.Function kernel = declaration.bound().definition();
      if (kernel != null && kernel.symbol().isKernel()) {
        kernels.add(kernel);
        Span span = declaration.span(kernel);
        if (analysis.diagnostics().stream()
            .anyMatch(
                d ->
                    HAZARDS.contains(d.id())
                        && d.span().start() >= span.start()
                        && d.span().end() <= span.end())) {
          flagged.add(kernel.symbol().name());
        }
      }
    }
    RunResult result = Devices.shared().run(oclgrind, planOf(source, kernels), () -> false);
    assertThat(result.outcome()).isInstanceOf(Outcome.Completed.class);
    assertThat(
            OBJECTION
                .matcher(result.driverOutput())
                .results()
                .map(match -> match.group(1))
                .distinct())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(flagged);
  }

  /** Each kernel runs as two groups of 32. Its own buffers count up from 0, and numbers are 20. */
  private static RunPlan planOf(String source, List<Decl.Function> kernels) {
    List<Memory> memories = new ArrayList<>();
    List<Launch> launches = new ArrayList<>();
    kernels.forEach(kernel -> launches.add(launchOf(kernel, memories)));
    // The optimiser is free to merge or drop barriers and accesses whose behaviour is undefined.
    ProgramCode code =
        new ProgramCode.Source(
            source, Map.of(), List.of(), Map.of(), List.of("-cl-opt-disable"), List.of());
    return new RunPlan(
        code,
        memories,
        launches,
        Repeats.NONE,
        Duration.ofMinutes(2),
        Map.of("OCLGRIND_MAX_ERRORS", "1000000"));
  }

  private static Launch launchOf(Decl.Function kernel, List<Memory> memories) {
    ByteBuffer ramp = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    while (ramp.hasRemaining()) {
      ramp.putInt(ramp.position() / Integer.BYTES);
    }
    List<Argument> arguments = new ArrayList<>();
    for (Decl.Variable parameter : kernel.parameters()) {
      if (!(parameter.symbol().type().bare() instanceof PointerType pointer)) {
        arguments.add(new Argument.Value(new byte[] {20, 0, 0, 0}));
      } else if (pointer.pointeeSpace() == AddressSpace.LOCAL) {
        arguments.add(new Argument.Local(BUFFER_BYTES));
      } else {
        arguments.add(new Argument.MemoryAt(memories.size()));
        memories.add(
            new Memory(
                parameter.symbol().name(),
                new Shape.Buffer(BUFFER_BYTES),
                new Contents.Repeated(ramp.array()),
                null));
      }
    }
    return new Launch(kernel.symbol().name(), List.of(64L), List.of(32L), List.of(), arguments);
  }
}

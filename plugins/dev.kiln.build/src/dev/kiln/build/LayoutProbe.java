package dev.kiln.build;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.Devices;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.Repeats;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.Shape;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.layout.StructLayout;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.TypeLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Asks a driver's own compiler for the layout of structs: a kernel that stores their sizes and
 * offsets is added to the program and run. None of the program's own kernels runs.
 */
public final class LayoutProbe {
  private static final String KERNEL = "kiln_layout_probe";
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  private LayoutProbe() {}

  /** The device's layouts of the same types, in the same order. It blocks. */
  public static List<StructLayout> measure(
      DriverInput input, List<StructLayout> layouts, Device device, Cancellation cancellation)
      throws IOException, DeviceException {
    if (layouts.isEmpty()) {
      return List.of();
    }
    List<String> measures = new ArrayList<>();
    layouts.forEach(layout -> addMeasures(layout, measures));
    Path output = Files.createTempFile("kiln-layout", ".bin");
    try {
      RunPlan plan = planOf(input.code(device), measures, output);
      Outcome outcome = Devices.shared().run(device, plan, cancellation::isCancelled).outcome();
      cancellation.throwIfCancelled();
      if (outcome instanceof Outcome.BuildFailed failed) {
        String reason =
            input.diagnose(device, failed.build()).stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::message)
                .findFirst()
                .orElse(outcome.message());
        throw new DeviceException(device.label() + " cannot build the program: " + reason);
      } else if (!(outcome instanceof Outcome.Completed)) {
        throw new DeviceException(device.label() + ": " + outcome.message());
      }
      LongBuffer values =
          ByteBuffer.wrap(Files.readAllBytes(output)).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
      return layouts.stream().map(layout -> read(layout, values)).toList();
    } finally {
      Files.deleteIfExists(output);
    }
  }

  /** Plain C, since not every driver has {@code offsetof} or {@code alignof}. */
  private static void addMeasures(StructLayout layout, List<String> measures) {
    String type = layout.name();
    measures.add("sizeof(" + type + ")");
    measures.add(offsetOf("struct { char kiln_first; " + type + " kiln_second; }", "kiln_second"));
    for (StructLayout.Member member : layout.members()) {
      if (member.field().isAnonymous() || member.size() == 0) {
        String first = firstNameIn(member.field());
        measures.add(first.isEmpty() ? Long.toString(member.offset()) : offsetOf(type, first));
        measures.add(Long.toString(member.size()));
      } else {
        measures.add(offsetOf(type, member.name()));
        measures.add("sizeof(((__global " + type + " *)kiln_out)->" + member.name() + ")");
      }
    }
  }

  private static String firstNameIn(Field field) {
    if (field.isAnonymous()
        && field.type().bare() instanceof RecordType inner
        && !inner.fields().isEmpty()) {
      return firstNameIn(inner.fields().get(0));
    }
    return field.name();
  }

  private static String offsetOf(String type, String field) {
    return "(__global const volatile char *)&((__global "
        + type
        + " *)kiln_out)->"
        + field
        + " - (__global char *)kiln_out";
  }

  private static RunPlan planOf(ProgramCode.Source program, List<String> measures, Path output) {
    StringBuilder text = new StringBuilder(program.text());
    text.append("__kernel void " + KERNEL + "(__global long *kiln_out) {\n");
    for (int i = 0; i < measures.size(); i++) {
      text.append("  kiln_out[" + i + "] = " + measures.get(i) + ";\n");
    }
    ProgramCode code =
        new ProgramCode.Source(
            text + "}\n",
            program.files(),
            program.includeFolders(),
            program.defines(),
            program.options(),
            program.ignoredIncludes());
    Shape shape = new Shape.Buffer((long) measures.size() * Long.BYTES);
    Memory memory = new Memory("layout", shape, new Contents.Poison(), new FilePosition(output, 0));
    Launch launch =
        new Launch(KERNEL, List.of(1L), List.of(), List.of(), List.of(new Argument.MemoryAt(0)));
    return new RunPlan(code, List.of(memory), List.of(launch), Repeats.NONE, TIMEOUT, Map.of());
  }

  private static StructLayout read(StructLayout ours, LongBuffer values) {
    long size = values.get();
    int alignment = (int) values.get();
    List<TypeLayout.Slot> slots = new ArrayList<>();
    ours.members()
        .forEach(
            member ->
                slots.add(new TypeLayout.Slot(member.field(), values.get(), values.get(), 1)));
    return StructLayout.of(ours.type(), size, alignment, slots);
  }
}

package dev.kiln.run.host;

import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Java with JOCL. Data lies in byte buffers, and a struct is a class of offsets into one. */
final class JavaStatements extends Statements {
  JavaStatements() {
    super(HostLanguage.JAVA, new JavaArithmetic());
  }

  @Override
  String usage() {
    return "java -cp jocl-2.0.6.jar Host.java";
  }

  @Override
  List<String> struct(ElementType type) {
    List<String> body = new ArrayList<>(List.of("static final int SIZE = " + type.bytes() + ";"));
    type.members()
        .forEach(
            member ->
                body.add(
                    "static final int "
                        + structs.nameOf(type, member)
                        + " = "
                        + member.offset()
                        + "; "
                        + comment(member.type().name())));
    body.add("final ByteBuffer data = allocate(SIZE);");
    return join(
        List.of(
            comment(
                "The size of "
                    + type.name()
                    + " and its fields' offsets, as the device lays it out.")),
        braced("static final class " + structs.nameOf(type) + " ", body));
  }

  @Override
  Passing passing(Formal argument) {
    String name = argument.name();
    return switch (argument.parameter().kind()) {
      case VALUE -> byValue(argument.type(), name);
      case LOCAL -> new Passing("long " + name, name + ", null");
      case SAMPLER -> pointing("cl_sampler " + name, "Sizeof.cl_sampler", name);
      default -> pointing("Memory " + name, "Sizeof.cl_mem", name + ".mem");
    };
  }

  private Passing byValue(ElementType type, String name) {
    String size = elementType(type);
    if (type.hasFields()) {
      return pointing(structs.nameOf(type) + " " + name, size, name + ".data");
    }
    String lane = arithmetic.type(Structs.laneOf(type));
    return type.members().isEmpty()
        ? pointing(lane + " " + name, size, "new " + lane + "[] {" + name + "}")
        : pointing(
            lane + "[] " + name,
            size,
            "java.util.Arrays.copyOf(" + name + ", " + Structs.storedLanes(type) + ")");
  }

  private static Passing pointing(String formal, String size, String value) {
    return new Passing(formal, size + ", Pointer.to(" + value + ")");
  }

  @Override
  List<String> kernelFunction(
      String function, String kernel, List<String> formals, List<String> actuals) {
    String parameters = String.join(", ", join(List.of("Range range"), formals));
    return braced(
        "static void " + function + "(" + parameters + ") ",
        join(
            List.of("cl_kernel kernel = clCreateKernel(program, " + kernel + ", null);"),
            settingEach("", actuals, ";"),
            List.of("launch(kernel, range);")));
  }

  @Override
  String topLevel(List<String> lines) {
    return super.topLevel(indented(lines));
  }

  @Override
  String bodyIndent() {
    return "        ";
  }

  @Override
  String fixedDefines(String text) {
    return variable("String", "defines", string(text));
  }

  @Override
  List<String> formattedDefines(String format, List<String> numbers) {
    String values = String.join(", ", numbers);
    return List.of(variable("String", "defines", string(format) + ".formatted(" + values + ")"));
  }

  @Override
  List<String> build(List<String> files, List<String> includeFolders, String options) {
    return List.of(
        call(
                "build",
                "chooseDevice(args.length > 0 ? args[0] : \"\")",
                "defines",
                "List.of(" + strings(files) + ")",
                "List.of(" + strings(includeFolders) + ")",
                string(options))
            + ";");
  }

  @Override
  String constant(String name, Code value) {
    return variable("final " + arithmetic.type(value.scalar()), name, arithmetic.bare(value));
  }

  @Override
  String elementType(ElementType type) {
    return type.hasFields() ? structs.nameOf(type) + ".SIZE" : String.valueOf(type.bytes());
  }

  @Override
  String read(Place place) {
    return access("get", place) + ")";
  }

  @Override
  String write(Place place, Code value) {
    return access("put", place) + ", " + arithmetic.bare(value) + ");";
  }

  private String access(String verb, Place place) {
    StringJoiner offset = new StringJoiner(" + ").setEmptyValue("0");
    Code index = place.index();
    if (index != null && index.bits() == null) {
      offset.add("(int) " + index.within(Code.Binding.ATOM) + " * " + elementType(place.element()));
    } else if (index != null && !Objects.equals(index.bits(), 0L)) {
      offset.add(index.bits() + " * " + elementType(place.element()));
    }
    for (Place.Step step : place.steps()) {
      if (step.owner().hasFields()) {
        offset.add(
            structs.nameOf(step.owner()) + "." + structs.nameOf(step.owner(), step.member()));
      } else if (step.member().offset() > 0) {
        offset.add(String.valueOf(step.member().offset()));
      }
    }
    String type = arithmetic.type(place.column().scalar());
    return place.variable()
        + ".data."
        + helper(type.equals("byte") ? verb : verb + "_" + type)
        + "("
        + offset;
  }

  @Override
  List<String> newStruct(String name, ElementType type) {
    return List.of(variable(structs.nameOf(type), name, "new " + structs.nameOf(type) + "()"));
  }

  @Override
  String newVector(String name, ElementType type, List<Code> lanes) {
    return variable(
        arithmetic.type(Structs.laneOf(type)) + "[]",
        name,
        lanes.stream().map(arithmetic::bare).collect(Collectors.joining(", ", "{", "}")));
  }

  @Override
  List<String> newTable(String name, Scalar scalar, List<Code> values) {
    return wrapped(arithmetic.type(scalar) + "[] " + name + " = {", values, "};");
  }

  @Override
  String tableEntry(String table, Code index) {
    return table + "[(int) " + index.within(Code.Binding.ATOM) + "]";
  }

  @Override
  String newRange(List<String> global, List<String> local, List<String> offset) {
    return Stream.of(global, local, offset)
        .map(sizes -> sizes.isEmpty() ? "null" : "new long[] {" + String.join(", ", sizes) + "}")
        .collect(Collectors.joining(", ", "Range range = new Range(", ");"));
  }

  @Override
  String newTolerance(String bounds) {
    return "Tolerance within = new Tolerance(" + bounds + ");";
  }

  @Override
  List<String> swap(String first, String second) {
    return List.of(
        "Memory held = " + first + ";", first + " = " + second + ";", second + " = held;");
  }

  @Override
  String helper(String name) {
    return Pattern.compile("_([a-z])")
        .matcher(name)
        .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
  }

  @Override
  String escape(int codePoint) {
    // The compiler reads a Unicode escape of a line break as a line break.
    return Character.toString(codePoint)
        .chars()
        .mapToObj(unit -> String.format(Locale.ROOT, unit < 0x80 ? "\\%03o" : "\\u%04x", unit))
        .collect(Collectors.joining());
  }
}

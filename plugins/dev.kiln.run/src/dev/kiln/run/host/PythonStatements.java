package dev.kiln.run.host;

import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Python with PyOpenCL. A statement over {@code i} acts on all elements at once, and a struct is a
 * NumPy dtype.
 */
final class PythonStatements extends Statements {
  PythonStatements() {
    super(HostLanguage.PYTHON, new PythonArithmetic());
  }

  @Override
  String usage() {
    return "python3 host.py";
  }

  @Override
  List<String> struct(ElementType type) {
    List<String> keys =
        List.of(
            "names=["
                + strings(type.members().stream().map(ElementType.Member::name).toList())
                + "],",
            "formats=["
                + type.members().stream()
                    .map(member -> elementType(member.type()))
                    .collect(Collectors.joining(", "))
                + "],",
            "offsets=" + type.members().stream().map(ElementType.Member::offset).toList() + ",",
            "itemsize=" + type.bytes() + "))");
    return join(List.of(structs.nameOf(type) + " = np.dtype(dict("), indented(keys));
  }

  @Override
  Passing passing(Formal argument) {
    String name = argument.name();
    return switch (argument.parameter().kind()) {
      case VALUE -> byValue(argument.type(), name);
      case LOCAL -> new Passing(name + ": int", "cl.LocalMemory(int(" + name + "))");
      case SAMPLER -> new Passing(name + ": cl.Sampler", name);
      default -> new Passing(name + ": Memory", name + ".mem");
    };
  }

  private Passing byValue(ElementType type, String name) {
    if (type.hasFields()) {
      return new Passing(name + ": " + structs.nameOf(type), name + ".tobytes()");
    }
    String lane = arithmetic.type(Structs.laneOf(type));
    String padded = type.members().size() == 3 ? "[*" + name + ", 0]" : name;
    return type.members().isEmpty()
        ? new Passing(name + ": " + lane, call(lane, name))
        : new Passing(name + ": list", call("np.array", padded, lane));
  }

  @Override
  List<String> kernelFunction(
      String function, String kernel, List<String> formals, List<String> actuals) {
    String parameters = String.join(", ", join(List.of("range_: Range"), formals));
    return List.of(
        "def " + function + "(" + parameters + "):",
        "    " + call("launch", kernel, "range_", actuals.toString()));
  }

  @Override
  String topLevel(List<String> lines) {
    return "\n" + super.topLevel(lines);
  }

  @Override
  String fixedDefines(String text) {
    return "defines = " + string(text);
  }

  @Override
  List<String> formattedDefines(String format, List<String> numbers) {
    return List.of(fixedDefines(format) + " % (" + String.join(", ", numbers) + ")");
  }

  @Override
  List<String> build(List<String> files, List<String> includeFolders, String options) {
    return List.of(
        call(
            "build",
            "choose_device(sys.argv[1] if len(sys.argv) > 1 else \"\")",
            "defines",
            "[" + strings(files) + "]",
            "[" + string(options + includeOptions(includeFolders)) + "]"));
  }

  @Override
  String constant(String name, Code value) {
    return variable("", name, value.text());
  }

  @Override
  String elementType(ElementType type) {
    if (type.hasFields()) {
      return structs.nameOf(type);
    } else if (type.kind() == ElementType.Kind.ARRAY) {
      return "("
          + (type.members().isEmpty() ? "np.uint8" : elementType(type.members().get(0).type()))
          + ", ("
          + type.members().size()
          + ",))";
    }
    String lane = arithmetic.type(Structs.laneOf(type));
    return Structs.storedLanes(type) == 1
        ? lane
        : "(" + lane + ", " + Structs.storedLanes(type) + ")";
  }

  @Override
  String read(Place place) {
    Code index = place.index();
    StringBuilder text = new StringBuilder(place.variable() + (index == null ? "" : ".data"));
    if (index != null && index.bits() != null) {
      text.append("[").append(index.bits()).append(":").append(index.bits() + 1).append("]");
    }
    for (Place.Step step : place.steps()) {
      if (step.owner().hasFields()) {
        text.append("[").append(string(step.member().name())).append("]");
      } else if (step.owner().kind() == ElementType.Kind.ARRAY
          || Structs.storedLanes(step.owner()) > 1) {
        text.append("[:, ").append(step.position()).append("]");
      }
    }
    return text.toString();
  }

  @Override
  String write(Place place, Code value) {
    String target = read(place);
    return target + (target.endsWith("]") ? "" : "[:]") + " = " + arithmetic.bare(value);
  }

  @Override
  List<String> newStruct(String name, ElementType type) {
    return List.of(name + " = np.zeros(1, " + structs.nameOf(type) + ")");
  }

  @Override
  String newVector(String name, ElementType type, List<Code> lanes) {
    return variable(
        "", name, lanes.stream().map(arithmetic::bare).collect(Collectors.joining(", ", "[", "]")));
  }

  @Override
  List<String> newTable(String name, Scalar scalar, List<Code> values) {
    return wrapped(name + " = np.array([", values, "], " + arithmetic.type(scalar) + ")");
  }

  @Override
  String newRange(List<String> global, List<String> local, List<String> offset) {
    return Stream.of(global, local, offset)
        .map(sizes -> sizes.isEmpty() ? "None" : sizes.toString())
        .collect(Collectors.joining(", ", "range = Range(", ")"));
  }

  @Override
  String newTolerance(String bounds) {
    return "within = Tolerance(" + bounds + ")";
  }

  @Override
  List<String> swap(String first, String second) {
    return List.of(first + ", " + second + " = " + second + ", " + first);
  }

  @Override
  String openCl(String group, String name) {
    return "cl." + group + "." + name.replaceFirst("^(MEM_OBJECT|ADDRESS|FILTER)_", "");
  }

  @Override
  String truth(boolean value) {
    return value ? "True" : "False";
  }

  @Override
  String end() {
    return "";
  }

  @Override
  String commentMark() {
    return "#";
  }

  @Override
  String variable(String type, String name, String value) {
    return name + " = " + value;
  }

  @Override
  List<String> block(List<String> body) {
    return body;
  }

  @Override
  List<String> forEach(String count, List<String> body) {
    boolean usesIndex = Template.wordsOf(String.join(" ", body)).contains("i");
    return join(
        usesIndex ? List.of("i = np.arange(" + count + ", dtype=np.int64)") : List.of(), body);
  }

  @Override
  List<String> loop(String variable, Code from, Code condition, Code next, List<String> body) {
    return join(
        List.of(constant(variable, from), "while " + condition.text() + ":"),
        indented(join(body, List.of(constant(variable, next)))));
  }

  @Override
  String expect(String label, Code index, Code actual, Code expected) {
    return call(
        "expect", string(label), index.text(), actual.text(), arithmetic.bare(expected), "within");
  }

  @Override
  String escape(int codePoint) {
    return String.format(Locale.ROOT, codePoint < 0x100 ? "\\x%02x" : "\\U%08x", codePoint);
  }
}

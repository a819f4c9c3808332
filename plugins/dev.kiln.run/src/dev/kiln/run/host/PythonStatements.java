package dev.kiln.run.host;

import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.signature.Signature;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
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
  List<String> kernelFunction(String function, Signature signature, List<Formal> arguments) {
    StringJoiner head = new StringJoiner(", ", "def " + function + "(", "):").add("range_: Range");
    StringJoiner values = new StringJoiner(", ", "[", "]");
    for (Formal argument : arguments) {
      String name = argument.name();
      List<String> parts =
          switch (argument.parameter().kind()) {
            case VALUE -> byValue(Objects.requireNonNull(argument.parameter().element()), name);
            case LOCAL -> List.of("int", "cl.LocalMemory(int(" + name + "))");
            case SAMPLER -> List.of("cl.Sampler", name);
            default -> List.of("Memory", name + ".mem");
          };
      head.add(name + ": " + parts.get(0));
      values.add(parts.get(1));
    }
    return List.of(
        head.toString(),
        "    " + call("launch", string(signature.name()), "range_", values.toString()));
  }

  /** The parameter's annotation, and then what passes it. */
  private List<String> byValue(ElementType type, String name) {
    if (type.hasFields()) {
      return List.of(structs.nameOf(type), name + ".tobytes()");
    }
    String lane = arithmetic.type(Structs.laneOf(type));
    if (type.members().isEmpty()) {
      return List.of(lane, lane + "(" + name + ")");
    }
    return List.of(
        "list",
        "np.array("
            + (type.members().size() == 3 ? "[*" + name + ", 0]" : name)
            + ", "
            + lane
            + ")");
  }

  @Override
  String declarations(List<List<String>> all) {
    return all.stream()
        .map(lines -> "\n\n" + String.join("\n", lines))
        .collect(Collectors.joining("\n"));
  }

  @Override
  String bodyIndent() {
    return "    ";
  }

  @Override
  List<String> build(
      String defines, List<String> files, List<String> includeFolders, String options) {
    return List.of(
        call(
            "build",
            "choose_device(sys.argv[1] if len(sys.argv) > 1 else \"\")",
            string(defines),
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

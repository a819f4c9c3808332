package dev.kiln.run.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** C that also compiles as C++. */
final class CStatements extends Statements {
  CStatements() {
    super(HostLanguage.C, new CArithmetic());
  }

  @Override
  String usage() {
    return "cc host.c -o host -lOpenCL -lm && ./host";
  }

  /**
   * Packed, with the device's padding spelled out, so that no host compiler can lay it out
   * otherwise.
   */
  @Override
  List<String> struct(ElementType type) {
    List<String> fields = new ArrayList<>();
    int end = 0;
    boolean overlaps = false;
    for (ElementType.Member member : type.members()) {
      overlaps |= member.offset() < end;
      fields.addAll(padding("padding" + end, member.offset() - end));
      fields.add(declaration(member.type(), structs.nameOf(type, member)) + ";");
      end = Math.max(end, member.offset() + member.type().bytes());
    }
    fields.addAll(padding("padding" + end, type.bytes() - end));
    String name = structs.nameOf(type);
    return join(
        List.of("#pragma pack(push, 1)", overlaps ? "typedef union {" : "typedef struct {"),
        indented(overlaps ? overlaid(type) : fields),
        List.of(
            "} " + name + ";",
            "#pragma pack(pop)",
            "static_assert(sizeof("
                + name
                + ") == "
                + type.bytes()
                + ", \"the device's layout\");"));
  }

  private List<String> overlaid(ElementType type) {
    List<String> fields = new ArrayList<>();
    for (ElementType.Member member : type.members()) {
      String field = declaration(member.type(), structs.nameOf(type, member)) + ";";
      fields.add(
          member.offset() == 0
              ? field
              : "struct { "
                  + padding("padding" + fields.size(), member.offset()).get(0)
                  + " "
                  + field
                  + " };");
    }
    return join(fields, padding("padding", type.bytes()));
  }

  private static List<String> padding(String name, int bytes) {
    return bytes > 0 ? List.of("cl_uchar _" + name + "[" + bytes + "];") : List.of();
  }

  private String declaration(ElementType type, String name) {
    if (type.kind() == ElementType.Kind.ARRAY) {
      return type.members().isEmpty()
          ? "cl_uchar " + name + "[0]"
          : declaration(type.members().get(0).type(), name + "[" + type.members().size() + "]");
    } else if (type.hasFields()) {
      return structs.nameOf(type) + " " + name;
    }
    return arithmetic.type(Structs.laneOf(type))
        + (type.members().isEmpty() ? "" : String.valueOf(type.members().size()))
        + " "
        + name;
  }

  @Override
  Passing passing(Formal argument) {
    String name = argument.name();
    String itself = "sizeof " + name + ", &" + name;
    return switch (argument.parameter().kind()) {
      case VALUE -> new Passing(declaration(argument.type(), name), itself);
      case LOCAL -> new Passing("size_t " + name, name + ", NULL");
      case SAMPLER -> new Passing("cl_sampler " + name, itself);
      default -> new Passing("Memory " + name, "sizeof(cl_mem), &" + name + ".mem");
    };
  }

  @Override
  List<String> kernelFunction(
      String function, String kernel, List<String> formals, List<String> actuals) {
    String parameters = String.join(", ", join(List.of("Range range"), formals));
    return join(
        List.of("static void " + function + "(" + parameters + ")"),
        block(
            join(
                List.of("cl_kernel kernel = new_kernel(" + kernel + ");"),
                settingEach("CHECK(", actuals, ");"),
                List.of("launch(kernel, range);"))));
  }

  @Override
  String fixedDefines(String text) {
    return "const char *defines = " + string(text) + ";";
  }

  @Override
  List<String> formattedDefines(String format, List<String> numbers) {
    int room = format.getBytes(UTF_8).length + 20 * numbers.size();
    String values =
        numbers.stream().map(number -> "(long long)" + number).collect(Collectors.joining(", "));
    return List.of(
        "char defines[" + room + "];",
        call("snprintf", "defines", "sizeof defines", string(format), values) + ";");
  }

  @Override
  String wholeFormat() {
    return "%lld";
  }

  @Override
  List<String> build(List<String> files, List<String> includeFolders, String options) {
    String sources = names.fresh("sources");
    return List.of(
        "const char *" + sources + "[] = {" + strings(files) + "};",
        call(
                "build",
                "choose_device(argc > 1 ? argv[1] : \"\")",
                "defines",
                sources,
                String.valueOf(files.size()),
                string(options + includeOptions(includeFolders)))
            + ";");
  }

  @Override
  String constant(String name, Code value) {
    return variable("const " + arithmetic.type(value.scalar()), name, arithmetic.bare(value));
  }

  @Override
  String elementType(ElementType type) {
    if (type.hasFields()) {
      return "sizeof(" + structs.nameOf(type) + ")";
    } else if (type.kind() == ElementType.Kind.ARRAY) {
      return "sizeof(" + declaration(type, "") + ")";
    }
    int lanes = Structs.storedLanes(type);
    return (lanes == 1 ? "" : lanes + " * ")
        + "sizeof("
        + arithmetic.type(Structs.laneOf(type))
        + ")";
  }

  @Override
  String read(Place place) {
    List<Place.Step> steps = place.steps();
    Code index = place.index();
    ElementType element = place.element();
    // Until a struct is reached, vectors and arrays are read as one flat array.
    int depth = 0;
    while (index != null && depth < steps.size() && !element.hasFields()) {
      Place.Step step = steps.get(depth++);
      int items = element.bytes() / step.member().type().bytes();
      Code scaled =
          items == 1
              ? index
              : arithmetic.binary(BinaryOperator.MULTIPLY, arithmetic.whole(items), index);
      index =
          step.position() == 0
              ? scaled
              : arithmetic.binary(BinaryOperator.ADD, scaled, arithmetic.whole(step.position()));
      element = step.member().type();
    }
    StringBuilder text =
        new StringBuilder(
            index == null
                ? place.variable()
                : "AT("
                    + declaration(element, "").strip()
                    + ", "
                    + place.variable()
                    + ")["
                    + arithmetic.bare(index)
                    + "]");
    for (Place.Step step : steps.subList(depth, steps.size())) {
      text.append(
          switch (step.owner().kind()) {
            case VECTOR -> ".s[" + step.position() + "]";
            case ARRAY -> "[" + step.position() + "]";
            default -> "." + structs.nameOf(step.owner(), step.member());
          });
    }
    return text.toString();
  }

  @Override
  String write(Place place, Code value) {
    return read(place) + " = " + arithmetic.bare(value) + ";";
  }

  @Override
  List<String> newStruct(String name, ElementType type) {
    return List.of(declaration(type, name) + ";", "memset(&" + name + ", 0, sizeof " + name + ");");
  }

  @Override
  String newVector(String name, ElementType type, List<Code> lanes) {
    return declaration(type, name)
        + " = {{"
        + lanes.stream().map(arithmetic::bare).collect(Collectors.joining(", "))
        + "}};";
  }

  @Override
  List<String> newTable(String name, Scalar scalar, List<Code> values) {
    return wrapped("static const " + arithmetic.type(scalar) + " " + name + "[] = {", values, "};");
  }

  @Override
  String newRange(List<String> global, List<String> local, List<String> offset) {
    return Stream.of(global, local, offset)
        .map(sizes -> sizes.isEmpty() ? "{0}" : "{" + String.join(", ", sizes) + "}")
        .collect(Collectors.joining(", ", "Range range = {" + global.size() + ", ", "};"));
  }

  @Override
  String newTolerance(String bounds) {
    return "Tolerance within = {" + bounds + "};";
  }

  @Override
  List<String> swap(String first, String second) {
    return List.of("swap_memory(&" + first + ", &" + second + ");");
  }

  @Override
  String truth(boolean value) {
    return value ? "CL_TRUE" : "CL_FALSE";
  }

  @Override
  String escape(int codePoint) {
    StringBuilder octal = new StringBuilder();
    for (byte part : Character.toString(codePoint).getBytes(UTF_8)) {
      octal.append(String.format(Locale.ROOT, "\\%03o", part & 0xff));
    }
    return octal.toString();
  }
}

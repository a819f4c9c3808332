package dev.kiln.run.host;

import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.signature.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Spells a host program's declarations and statements in one language. What is here suits C and
 * Java alike.
 */
abstract class Statements {
  final Arithmetic arithmetic;
  final Template template;
  final Names names;
  final Structs structs;

  /** A parameter of a kernel's typed function. */
  record Formal(String name, Parameter parameter) {
    ElementType type() {
      return Objects.requireNonNull(parameter.element());
    }
  }

  /** How the function declares a parameter, and what it gives OpenCL for it. */
  record Passing(String formal, String actual) {}

  Statements(HostLanguage language, Arithmetic arithmetic) {
    this.arithmetic = arithmetic;
    template = new Template(language);
    names = new Names(language, template.reservedNames());
    structs = new Structs(names);
  }

  /** How to compile and start the program. */
  abstract String usage();

  abstract List<String> struct(ElementType type);

  abstract Passing passing(Formal argument);

  /** The lines of a function that takes a range and these formals, and launches the kernel. */
  abstract List<String> kernelFunction(
      String function, String kernel, List<String> formals, List<String> actuals);

  /** A struct's or a function's lines, set apart from what comes before. */
  String topLevel(List<String> lines) {
    return "\n" + String.join("\n", lines);
  }

  String bodyIndent() {
    return "    ";
  }

  /** Declares {@code defines}. */
  abstract String fixedDefines(String text);

  /** Declares {@code defines} from a format that has a {@link #wholeFormat} for each number. */
  abstract List<String> formattedDefines(String format, List<String> numbers);

  String wholeFormat() {
    return "%s";
  }

  /** Builds the program, after {@code defines} is declared. */
  abstract List<String> build(List<String> files, List<String> includeFolders, String options);

  /** A call that sets each of a kernel's arguments in turn. */
  static List<String> settingEach(String before, List<String> actuals, String after) {
    return IntStream.range(0, actuals.size())
        .mapToObj(
            index ->
                before
                    + "clSetKernelArg(kernel, "
                    + index
                    + ", "
                    + actuals.get(index)
                    + ")"
                    + after)
        .toList();
  }

  abstract String constant(String name, Code value);

  /** What tells the helpers an element's type. */
  abstract String elementType(ElementType type);

  abstract String read(Place place);

  abstract String write(Place place, Code value);

  /** Declares a struct that is all zeros. */
  abstract List<String> newStruct(String name, ElementType type);

  /** Declares a vector, with its padding lane if it has one. */
  abstract String newVector(String name, ElementType type, List<Code> lanes);

  abstract List<String> newTable(String name, Scalar scalar, List<Code> values);

  /** Declares {@code range}. A list that is empty stands for no such size. */
  abstract String newRange(List<String> global, List<String> local, List<String> offset);

  /** Declares {@code within}. */
  abstract String newTolerance(String bounds);

  abstract List<String> swap(String first, String second);

  /**
   * An OpenCL constant, given without its {@code CL_}; {@code group} is the type that it belongs
   * to.
   */
  String openCl(String group, String name) {
    return "CL_" + name;
  }

  /** A template's function or constant, given with underscores. */
  String helper(String name) {
    return name;
  }

  String truth(boolean value) {
    return String.valueOf(value);
  }

  String end() {
    return ";";
  }

  String commentMark() {
    return "//";
  }

  String variable(String type, String name, String value) {
    return type + " " + name + " = " + value + ";";
  }

  /** Lines with names of their own. */
  List<String> block(List<String> body) {
    return braced("", body);
  }

  /** Repeats the body for each {@code i} below the count. */
  List<String> forEach(String count, List<String> body) {
    return braced(
        "for (" + arithmetic.type(Scalar.LONG) + " i = 0; i < " + count + "; i++) ", body);
  }

  List<String> loop(String variable, Code from, Code condition, Code next, List<String> body) {
    String start = arithmetic.type(from.scalar()) + " " + variable + " = " + arithmetic.bare(from);
    return braced(
        "for (" + start + "; " + condition.text() + "; " + variable + " = " + next.text() + ") ",
        body);
  }

  String tableEntry(String table, Code index) {
    return table + "[" + arithmetic.bare(index) + "]";
  }

  /** Compares a result with what is expected, within {@code within}. */
  String expect(String label, Code index, Code actual, Code expected) {
    Scalar scalar = actual.scalar();
    Scalar compared = scalar.isFloating() || scalar == Scalar.ULONG ? scalar : Scalar.LONG;
    return call(
            "expect_" + compared,
            string(label),
            arithmetic.bare(index),
            arithmetic.convert(actual, compared).text(),
            arithmetic.bare(arithmetic.convert(expected, compared)),
            "within")
        + end();
  }

  /** A character that cannot stand in a string literal as it is. */
  abstract String escape(int codePoint);

  final String string(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                switch (point) {
                  case '"', '\\' -> "\\" + (char) point;
                  case '\n' -> "\\n";
                  // Two question marks can start a trigraph in C.
                  default ->
                      point >= ' ' && point <= '~' && point != '?'
                          ? Character.toString(point)
                          : escape(point);
                })
        .collect(Collectors.joining("", "\"", "\""));
  }

  /** A backslash would join lines in C, and start an escape in Java, even here. */
  final String comment(String text) {
    return (commentMark() + " " + text.replaceAll("[^ -~]|\\\\|\\?(?=\\?)", "_")).strip();
  }

  final String call(String function, String... arguments) {
    return helper(function) + "(" + String.join(", ", arguments) + ")";
  }

  final String strings(List<String> texts) {
    return texts.stream().map(this::string).collect(Collectors.joining(", "));
  }

  /** Lines of values, between an opening and a closing text. */
  final List<String> wrapped(String opening, List<Code> values, String closing) {
    List<String> rows = new ArrayList<>();
    for (int start = 0; start < values.size(); start += 8) {
      rows.add(
          values.stream()
                  .skip(start)
                  .limit(8)
                  .map(arithmetic::bare)
                  .collect(Collectors.joining(", "))
              + (start + 8 < values.size() ? "," : ""));
    }
    return rows.size() == 1
        ? List.of(opening + rows.get(0) + closing)
        : join(List.of(opening), indented(rows), List.of(closing));
  }

  static List<String> braced(String head, List<String> body) {
    return join(List.of(head + "{"), indented(body), List.of("}"));
  }

  static List<String> indented(List<String> lines) {
    return lines.stream().map(line -> line.isEmpty() ? "" : "    " + line).toList();
  }

  @SafeVarargs
  static List<String> join(List<String>... parts) {
    List<String> lines = new ArrayList<>();
    for (List<String> part : parts) {
      lines.addAll(part);
    }
    return lines;
  }

  static String includeOptions(List<String> folders) {
    return folders.stream()
        .map(folder -> folder.contains(" ") ? " -I \"" + folder + "\"" : " -I " + folder)
        .collect(Collectors.joining());
  }
}

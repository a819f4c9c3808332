package dev.kiln.run.host;

import dev.kiln.device.plan.Argument;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.lowering.Call;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.signature.ElementTypes;
import dev.kiln.run.signature.Parameter;
import dev.kiln.run.signature.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes each kernel's typed function, and the steps that call them. */
final class StepCode {
  private final Statements language;
  private final Arithmetic arithmetic;
  private final Map<String, String> memories;
  private final ElementTypes types;
  private final Map<String, String> functionNames = new HashMap<>();
  private final List<List<String>> functions = new ArrayList<>();

  /** {@code memories} gives each buffer's and image's variable, once they have them. */
  StepCode(LoweredRun run, Statements language, Map<String, String> memories) {
    this.language = language;
    this.memories = memories;
    arithmetic = language.arithmetic;
    types = new ElementTypes(run.analysis());
    run.steps().forEach(step -> declare(step.call().signature()));
  }

  List<List<String>> functions() {
    return functions;
  }

  private void declare(Signature signature) {
    if (functionNames.containsKey(signature.name())) {
      return;
    }
    signature.parameters().stream()
        .filter(parameter -> parameter.kind() == Parameter.Kind.VALUE)
        .forEach(parameter -> language.structs.add(Objects.requireNonNull(parameter.element())));
    String function = language.names.fresh(language.helper("run_" + signature.name()));
    functionNames.put(signature.name(), function);
    Names own = language.names.nested();
    List<Statements.Passing> arguments =
        signature.parameters().stream()
            .map(
                parameter ->
                    new Statements.Formal(
                        own.fresh(
                            parameter.kind() == Parameter.Kind.LOCAL
                                ? language.helper(parameter.name() + "_bytes")
                                : parameter.name()),
                        parameter))
            .map(language::passing)
            .toList();
    String declared =
        signature.parameters().stream()
            .map(Parameter::declaration)
            .collect(Collectors.joining(", ", "kernel void " + signature.name() + "(", ")"));
    functions.add(
        Statements.join(
            List.of(language.comment(declared)),
            language.kernelFunction(
                function,
                language.string(signature.name()),
                arguments.stream().map(Statements.Passing::formal).toList(),
                arguments.stream().map(Statements.Passing::actual).toList())));
  }

  List<String> of(LoweredRun.Step step, ExpressionCode expressions) {
    Run.Loop loop = step.call().step().loop();
    Names local = language.names.nested();
    if (loop == null) {
      return language.block(launch(step, expressions, local));
    }
    String variable = local.fresh(loop.variable().value());
    Code from = expressions.number(loop.from());
    ExpressionCode inside =
        expressions.within(loop.variable().value(), Code.atom(variable, from.scalar()));
    Code next = inside.number(loop.next());
    if (next.scalar() != from.scalar()) {
      throw Omissions.refusal(
          loop.next(),
          "a loop whose variable changes from " + from.scalar() + " to " + next.scalar());
    }
    List<String> body = new ArrayList<>(launch(step, inside, local));
    if (!loop.swap().isEmpty()) {
      body.addAll(language.swap(variableOf(loop.swap().get(0)), variableOf(loop.swap().get(1))));
    }
    return language.loop(
        variable, from, arithmetic.condition(inside.lanes(loop.condition()).get(0)), next, body);
  }

  private List<String> launch(LoweredRun.Step lowered, ExpressionCode expressions, Names local) {
    Call call = lowered.call();
    Run.Step step = call.step();
    List<String> global = sizes(step.global(), expressions);
    List<String> group =
        step.local() != null
            ? sizes(step.local(), expressions)
            : call.signature().requiredLocalSize().stream()
                .limit(global.size())
                .map(String::valueOf)
                .toList();
    List<String> rounded =
        !step.roundUp() || group.isEmpty()
            ? global
            : IntStream.range(0, global.size())
                .mapToObj(axis -> language.call("round_up", global.get(axis), group.get(axis)))
                .toList();
    List<String> lines =
        new ArrayList<>(
            List.of(language.newRange(rounded, group, sizes(step.offset(), expressions))));
    List<String> releases = new ArrayList<>();
    StringJoiner arguments =
        new StringJoiner(
                ", ", functionNames.get(call.signature().name()) + "(", ")" + language.end())
            .add("range");
    call.arguments()
        .forEach(
            (parameter, value) ->
                arguments.add(
                    switch (parameter.kind()) {
                      case VALUE -> byValue(parameter, value, expressions, local, lines);
                      case LOCAL -> localBytes(parameter, (Value.Table) value, expressions);
                      case SAMPLER ->
                          sampler(
                              local.fresh(parameter.name()),
                              samplerOf(lowered, parameter, value),
                              lines,
                              releases);
                      default ->
                          value instanceof Value.Text name
                              ? variableOf(name)
                              : language.helper("no_memory");
                    }));
    return Statements.join(lines, List.of(arguments.toString()), releases);
  }

  private List<String> sizes(@Nullable Value value, ExpressionCode expressions) {
    return value == null
        ? List.of()
        : value.asList().stream().map(expressions::size).map(arithmetic::bare).toList();
  }

  private String variableOf(Value.Text memory) {
    String variable = memories.get(memory.value());
    if (variable == null) {
      throw Omissions.refusal(memory, "a buffer that no launch uses");
    }
    return variable;
  }

  private String byValue(
      Parameter parameter,
      Value value,
      ExpressionCode expressions,
      Names local,
      List<String> lines) {
    ElementType type = Objects.requireNonNull(parameter.element());
    Map<Integer, Code> columns = ValueCode.columnsOf(value, type, expressions);
    if (type.kind() == ElementType.Kind.SCALAR) {
      return arithmetic.bare(columns.values().iterator().next());
    }
    String name = local.fresh(parameter.name());
    if (type.hasFields()) {
      List<Place> places = Place.columnsOf(name, type, null);
      lines.addAll(language.newStruct(name, type));
      columns.forEach((column, code) -> lines.add(language.write(places.get(column), code)));
    } else {
      Code zero = arithmetic.literal(Structs.laneOf(type), 0);
      lines.add(
          language.newVector(
              name,
              type,
              IntStream.range(0, type.members().size())
                  .mapToObj(lane -> columns.getOrDefault(lane, zero))
                  .toList()));
    }
    return name;
  }

  private String localBytes(Parameter parameter, Value.Table value, ExpressionCode expressions) {
    ElementType type =
        value.get("type") instanceof Value.Text name
            ? types.named(name.value())
            : parameter.element();
    Code count = expressions.size(Objects.requireNonNull(value.get("local")));
    return count.bits() != null && type != null
        ? count.bits() + " * " + type.bytes()
        : arithmetic.bare(
            type == null
                ? count
                : arithmetic.binary(
                    BinaryOperator.MULTIPLY, count, arithmetic.whole(type.bytes())));
  }

  private static Argument.Sampler samplerOf(
      LoweredRun.Step step, Parameter parameter, Value value) {
    int position = step.call().signature().parameters().indexOf(parameter);
    List<Argument> passed =
        step.launches().stream()
            .map(launch -> launch.arguments().get(position))
            .distinct()
            .toList();
    if (passed.size() != 1) {
      throw Omissions.refusal(value, "a sampler in a loop that changes it or never runs");
    }
    return (Argument.Sampler) passed.get(0);
  }

  private String sampler(
      String name, Argument.Sampler sampler, List<String> lines, List<String> releases) {
    lines.add(
        language.variable(
            "cl_sampler",
            name,
            language.call(
                "new_sampler",
                language.truth(sampler.normalizedCoordinates()),
                language.openCl("addressing_mode", "ADDRESS_" + sampler.addressing()),
                language.openCl(
                    "filter_mode", sampler.linearFilter() ? "FILTER_LINEAR" : "FILTER_NEAREST"))));
    releases.add(language.call("release_sampler", name) + language.end());
    return name;
  }
}

package dev.kiln.run.lowering;

import static java.util.stream.Collectors.joining;

import dev.kiln.lang.Analysis;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.signature.Parameter;
import dev.kiln.run.signature.Signature;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A step with its kernel found, and a value for each parameter, in the kernel's order. */
public record Call(Run.Step step, Signature signature, Map<Parameter, Value> arguments) {

  static Call of(Run.Step step, Analysis analysis) {
    Signature signature =
        Signature.find(analysis, step.kernel().value())
            .orElseThrow(() -> unknownKernel(step, analysis));
    List<Parameter> parameters = signature.parameters();
    Value at = step.origin().get("args") == null ? step.kernel() : step.args();
    if (step.args() instanceof Value.Table named) {
      named
          .entries()
          .forEach(
              (name, value) -> {
                if (signature.parameter(name).isEmpty()) {
                  String names = parameters.stream().map(Parameter::name).collect(joining(", "));
                  throw RunError.atKey(
                      value,
                      "unknown-parameter",
                      "'%s' has no parameter '%s'; it takes (%s)"
                          .formatted(signature.name(), name, names));
                }
              });
    } else if (step.args().asList().size() != parameters.size()) {
      throw RunError.at(
          at,
          "missing-argument",
          "'%s' takes %d arguments, but %d are given"
              .formatted(signature.name(), parameters.size(), step.args().asList().size()));
    }
    Map<Parameter, Value> arguments = new LinkedHashMap<>();
    for (Parameter parameter : parameters) {
      Value value =
          step.args() instanceof Value.Table named
              ? named.get(parameter.name())
              : step.args().asList().get(arguments.size());
      if (value == null) {
        throw RunError.at(
            at,
            "missing-argument",
            "'%s' needs an argument for '%s'".formatted(signature.name(), parameter.declaration()));
      }
      arguments.put(parameter, value);
    }
    return new Call(step, signature, arguments);
  }

  List<String> swappedNames() {
    return step.loop() == null
        ? List.of()
        : step.loop().swap().stream().map(Value.Text::value).toList();
  }

  private static RunError unknownKernel(Run.Step step, Analysis analysis) {
    String names =
        Signature.allIn(analysis).stream().map(Signature::name).limit(20).collect(joining(", "));
    return RunError.at(
        step.kernel(),
        "unknown-kernel",
        "the program has no kernel '%s'; it has %s"
            .formatted(step.kernel().value(), names.isEmpty() ? "none" : names));
  }
}

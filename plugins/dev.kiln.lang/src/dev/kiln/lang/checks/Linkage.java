package dev.kiln.lang.checks;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The checks of how functions call one another, most of which fail only when a driver links. */
final class Linkage {
  private Linkage() {}

  static void check(List<Unit> units, CallGraph graph) {
    Set<Path> kernelFiles = new HashSet<>();
    graph.kernels().forEach(kernel -> kernelFiles.add(fileOf(kernel)));
    Set<String> external = null;
    for (Unit unit : graph.calleesFirst()) {
      Decl.Function function = unit.definition();
      if (unit.isRecursive || unit.callees.size() < unit.facts.callees.size()) {
        checkCalls(unit, graph);
      }
      if (unit.isKernel()) {
        continue;
      }
      if (unit.isCalled && isInlineOnly(function)) {
        external = external == null ? externalKeys(units) : external;
        if (!external.contains(unit.facts.key)) {
          unit.report(inlineWithoutStatic(function));
        }
      } else if (!unit.isCalled && kernelFiles.contains(fileOf(unit))) {
        checkUnused(unit, function);
      }
    }
  }

  private static Path fileOf(Unit unit) {
    int name = unit.definition().nameToken();
    return unit.declaration.tokens().span(name, name).path();
  }

  private static void checkCalls(Unit caller, CallGraph graph) {
    String name = caller.definition().symbol().name();
    for (Facts.Callee called : caller.facts.callees) {
      Unit callee = graph.definitionOf(called.key());
      int first = called.tokens().get(0);
      if (callee == null && !isProvidedByDriver(called.name())) {
        String message = "'" + called.name() + "' is declared but never defined, so linking fails";
        caller.report(Check.UNDEFINED_FUNCTION.at(first, first, message));
      } else if (callee != null && callee.cycle == caller.cycle) {
        String how = callee.equals(caller) ? "" : " through '" + called.name() + "'";
        String message = "'" + name + "' calls itself" + how + ", and OpenCL C has no recursion";
        called.tokens().forEach(token -> caller.report(Check.RECURSION.at(token, token, message)));
      }
    }
  }

  /** Vendors' intrinsics are reached by declaring them. */
  private static boolean isProvidedByDriver(String name) {
    return name.startsWith("__") || Builtins.isKnownFunction(name);
  }

  /** C99 6.7.4: such a definition emits no symbol, so a call that is not inlined has no target. */
  private static boolean isInlineOnly(Decl.Function function) {
    return function.isInline()
        && !function.isExtern()
        && !function.symbol().isStatic()
        && !function.attributes().contains("always_inline")
        && !function.attributes().contains("gnu_inline");
  }

  private static Set<String> externalKeys(List<Unit> units) {
    Set<String> keys = new HashSet<>();
    units.forEach(unit -> keys.addAll(unit.facts.externalKeys));
    return keys;
  }

  private static Finding inlineWithoutStatic(Decl.Function function) {
    String message =
        "'"
            + function.symbol().name()
            + "' is inline but not static, so linking fails wherever a driver does not inline it";
    return Check.INLINE_WITHOUT_STATIC
        .atNameOf(function, message)
        .withRemedy(
            "Make it 'static inline'", Edit.before(function.first(), function.first(), "static "));
  }

  private static void checkUnused(Unit unit, Decl.Function function) {
    int name = function.nameToken();
    Span written = unit.declaration.tokens().editableSpan(name, name);
    if (written != null && !function.attributes().contains("unused")) {
      String message = "'" + function.symbol().name() + "' is never called";
      unit.report(Check.UNUSED_FUNCTION.atNameOf(function, message));
    }
  }
}

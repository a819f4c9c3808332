package dev.kiln.lang.checks;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checks of how functions call one another, most of which fail only when a driver links. */
final class Linkage implements ProgramRule {
  private final CallGraph graph;
  private final Set<@Nullable Path> kernelFiles = new HashSet<>();
  private final Set<String> unlinkable = new HashSet<>();

  Linkage(CallGraph graph) {
    this.graph = graph;
    for (Unit unit : graph.units()) {
      if (unit.outline.isKernel()) {
        kernelFiles.add(unit.outline.file());
      } else if (unit.outline.isInlineOnly() && !unit.callers.isEmpty()) {
        unlinkable.add(unit.outline.key());
      }
    }
    if (!unlinkable.isEmpty()) {
      graph.units().forEach(unit -> unit.outline.externalKeys().forEach(unlinkable::remove));
    }
  }

  @Override
  public String name() {
    return "linkage";
  }

  @Override
  public void check(Unit unit, Facts facts, DeclarationTokens tokens, List<Finding> findings) {
    Outline outline = unit.outline;
    if (unit.isRecursive || unit.callees.size() < outline.callees().size()) {
      checkCalls(unit, facts, findings);
    }
    if (facts.definition == null || outline.isKernel()) {
      return;
    }
    if (unit.callers.isEmpty()) {
      if (kernelFiles.contains(outline.file())) {
        checkUnused(facts.definition, tokens, findings);
      }
    } else if (outline.isInlineOnly() && unlinkable.contains(outline.key())) {
      findings.add(inlineWithoutStatic(facts.definition));
    }
  }

  private void checkCalls(Unit caller, Facts facts, List<Finding> findings) {
    String name = Objects.requireNonNull(facts.definition).symbol().name();
    for (Facts.Callee called : facts.callees) {
      Unit callee = graph.definitionOf(called.key());
      int first = called.tokens().get(0);
      if (callee == null && !isProvidedByDriver(called.name())) {
        String message = "'" + called.name() + "' is declared but never defined, so linking fails";
        findings.add(Check.UNDEFINED_FUNCTION.at(first, first, message));
      } else if (callee != null && callee.cycle == caller.cycle) {
        String how = callee.equals(caller) ? "" : " through '" + called.name() + "'";
        String message = "'" + name + "' calls itself" + how + ", and OpenCL C has no recursion";
        called.tokens().forEach(token -> findings.add(Check.RECURSION.at(token, token, message)));
      }
    }
  }

  /** Vendors' intrinsics are reached by declaring them. */
  private static boolean isProvidedByDriver(String name) {
    return name.startsWith("__") || Builtins.isKnownFunction(name);
  }

  /** C99 6.7.4: such a definition emits no symbol, so a call that is not inlined has no target. */
  static boolean isInlineOnly(Decl.Function function) {
    return function.isInline()
        && !function.isExtern()
        && !function.symbol().isStatic()
        && !function.attributes().contains("always_inline")
        && !function.attributes().contains("gnu_inline");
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

  private static void checkUnused(
      Decl.Function function, DeclarationTokens tokens, List<Finding> findings) {
    int name = function.nameToken();
    Span written = tokens.editableSpan(name, name);
    if (written != null && !function.attributes().contains("unused")) {
      String message = "'" + function.symbol().name() + "' is never called";
      findings.add(Check.UNUSED_FUNCTION.atNameOf(function, message));
    }
  }
}

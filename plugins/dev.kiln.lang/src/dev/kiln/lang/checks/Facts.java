package dev.kiln.lang.checks;

import dev.kiln.lang.checks.parallel.Activity;
import dev.kiln.lang.checks.parallel.Outcome;
import dev.kiln.lang.layout.SharedRecords;
import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the checks learn from one top-level declaration alone, in one walk of its tree: its own
 * findings, and what the checks of the whole program need to know about it.
 */
final class Facts {
  /** A function that is called, with the name's token at each call. */
  record Callee(String key, String name, List<Integer> tokens) {}

  final List<Finding> findings;
  final List<Callee> callees;
  final Decl.@Nullable Function definition;

  final Outline outline;
  final List<Decl.RecordDefinition> records = new ArrayList<>(0);

  /** For those of its records that some program has shared with the host. */
  final Map<RecordType, Optional<Finding>> padding = new ConcurrentHashMap<>(0);

  final Activity activity = new Activity();

  /** Whether it has no errors, so that its tree is the whole truth. */
  boolean isSound;

  /**
   * The last two analyses of the function's work-items, each of which holds while its callees'
   * summaries do. There are two since a callee that is being typed in breaks and mends in turn.
   */
  volatile List<Outcome> outcomes = List.of();

  private final Map<String, Callee> calleesByKey = new LinkedHashMap<>(0);
  private final List<String> externalKeys = new ArrayList<>(0);
  private final Set<VariableSymbol> constantsUsed = new HashSet<>(0);

  private Facts(PlacedDeclaration declaration, Target target) {
    BoundDeclaration bound = declaration.bound();
    Inspection inspection = new Inspection(declaration, target);
    definition = bound.definition();

    isSound = bound.errors().isEmpty();
    for (Decl root : bound.declarations()) {
      root.walk(node -> visit(node, inspection));
    }
    if (definition != null && isSound) {
      for (Rule<Decl.Function> rule : Rules.OF_SOUND_DEFINITIONS) {
        rule.apply(definition, inspection);
      }
      if (activity.synchronises()) {
        Rules.MISSING_WAIT.apply(definition, inspection);
      }
    }
    findings = List.copyOf(inspection.findings());
    callees = definition == null ? List.of() : List.copyOf(calleesByKey.values());
    outline = outlineAt(declaration.tokens());
  }

  /** They are worked out once, since a declaration is bound for one target. */
  static Facts of(PlacedDeclaration declaration, Target target) {
    return declaration.bound().memo(Facts.class, () -> new Facts(declaration, target));
  }

  private Outline outlineAt(DeclarationTokens tokens) {
    if (definition == null) {
      return new Outline(
          "", null, false, false, false, List.of(), externalKeys, Set.of(), Set.of());
    }
    Set<RecordType> shared = new HashSet<>(0);
    if (definition.symbol().isKernel()) {
      SharedRecords.addTo(shared, definition);
    }
    return new Outline(
        keyOf(definition.symbol()),
        tokens.span(definition.nameToken(), definition.nameToken()).path(),
        definition.symbol().isKernel(),
        Linkage.isInlineOnly(definition),
        activity.hasHazardsOfItsOwn(),
        List.copyOf(calleesByKey.keySet()),
        externalKeys,
        Set.copyOf(constantsUsed),
        Set.copyOf(shared));
  }

  static String keyOf(FunctionSymbol function) {
    if (!function.isOverloadable()) {
      return function.name();
    }
    StringJoiner key = new StringJoiner(",", function.name() + "(", ")");
    for (Type parameter : function.type().parameters()) {
      key.add(canonical(parameter));
    }
    return key.toString();
  }

  private static String canonical(Type type) {
    return type.bare() instanceof PointerType pointer
        ? pointer.pointee().qualifiers().spelling() + canonical(pointer.pointee()) + "*"
        : type.bare().spelling();
  }

  private void visit(Node node, Inspection inspection) {
    if (node instanceof Expr.Name name) {
      if (name.symbol() instanceof VariableSymbol variable
          && variable.kind() == VariableSymbol.Kind.PROGRAM
          && variable.type().addressSpace() == AddressSpace.CONSTANT) {
        constantsUsed.add(variable);
      }
    } else if (node instanceof Expr.Call call) {
      calleesByKey
          .computeIfAbsent(
              keyOf(call.function()), k -> new Callee(k, call.function().name(), new ArrayList<>()))
          .tokens()
          .add(call.first());
    } else if (node instanceof Stmt.If choice) {
      markDead(choice.condition(), choice.then(), choice.otherwise(), inspection);
    } else if (node instanceof Expr.Conditional choice) {
      markDead(choice.condition(), choice.whenTrue(), choice.whenFalse(), inspection);
    } else if (node instanceof Stmt.Switch choice) {
      // Which case a constant selects is not worth working out.
      boolean isConstant = Constants.valueOf(choice.selector()) != null;
      inspection.markDead(isConstant ? choice.body() : null);
    } else if (node instanceof Decl.RecordDefinition definedRecord) {
      records.add(definedRecord);
    } else if (node instanceof Decl.Function f && (!f.isInline() || f.isExtern())) {
      externalKeys.add(keyOf(f.symbol()));
    } else if (node instanceof Expr.Invalid) {
      isSound = false;
    }
    activity.note(node);
    for (Rule<?> rule : Rules.of(node)) {
      rule.apply(node, inspection);
    }
  }

  private static void markDead(
      Expr condition, @Nullable Node then, @Nullable Node otherwise, Inspection inspection) {
    Constant value = Constants.valueOf(condition);
    if (value != null) {
      inspection.markDead(value.isZero() ? then : otherwise);
    }
  }
}

package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Assignments;
import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A private variable that is read before it is set. Each use is noted with the branches and loops
 * around it, and the first read is held against the writes. It is flagged if no write can come
 * before it, or if it always runs and the only write stands in an {@code if} with no {@code else}.
 */
public final class UninitializedVariable {
  /** A part of the function that may or may not run; the owner is its if, loop or operator. */
  private static final class Region {
    final @Nullable Region parent;
    final Node owner;
    final Node part;

    Region(@Nullable Region parent, Node owner, Node part) {
      this.parent = parent;
      this.owner = owner;
      this.part = part;
    }
  }

  /** A read or a write, which takes effect at the token. */
  private record Use(int token, Region region) {}

  private static final class History {
    final Decl.Variable declaration;
    final Region home;
    final List<Use> writes = new ArrayList<>();
    @Nullable Use firstRead;
    int lastRead = -1;
    @Nullable Region lastReadRegion;
    boolean followsJump;

    History(Decl.Variable declaration, Region home) {
      this.declaration = declaration;
      this.home = home;
    }
  }

  private final Inspection at;
  private final Map<Symbol, History> histories = new LinkedHashMap<>();
  private int lastJump = -1;
  private boolean hasLabels;

  private UninitializedVariable(Inspection at) {
    this.at = at;
  }

  public static void check(Decl.Function function, Inspection at) {
    UninitializedVariable check = new UninitializedVariable(at);
    check.visit(Objects.requireNonNull(function.body()), new Region(null, function, function));
    if (!check.hasLabels) {
      check.histories.values().forEach(check::judge);
    }
  }

  private void visit(Node root, Region region) {
    root.walkWhile(node -> enter(node, region));
  }

  /** Whether the node's children are still to be visited. */
  private boolean enter(Node node, Region region) {
    if (node instanceof Expr expression) {
      return !histories.isEmpty() && enterExpression(expression, region);
    } else if (node instanceof Decl.Variable variable && isTracked(variable)) {
      histories.put(variable.symbol(), new History(variable, region));
    } else if (node instanceof Stmt.If choice) {
      visitBranches(node, choice.condition(), region);
      return false;
    } else if (node instanceof Stmt.Switch choice) {
      visitBranches(node, choice.selector(), region);
      return false;
    } else if (isLoop(node)) {
      Region loop = new Region(region, node, node);
      node.forEachChild(child -> visit(child, loop));
      return false;
    } else if (node instanceof Stmt.Labeled) {
      hasLabels = true;
    } else if (node instanceof Stmt.Return
        || node instanceof Stmt.Break
        || node instanceof Stmt.Continue) {
      node.forEachChild(child -> visit(child, region));
      lastJump = node.first();
      return false;
    }
    return true;
  }

  private boolean enterExpression(Expr node, Region region) {
    if (node instanceof Expr.Name name) {
      // An array that is named but not indexed has been handed out, and may be filled.
      note(name, name.type().bare() instanceof ArrayType, name.first(), region);
    } else if (node instanceof Expr.Assignment set && set.operator() == null) {
      visit(set.value(), region);
      visitPlace(set.target(), true, set.last(), region);
      return false;
    } else if (node instanceof Expr.Unary unary && unary.operator() == UnaryOperator.ADDRESS_OF) {
      visitPlace(unary.operand(), true, unary.last(), region);
      return false;
    } else if (node instanceof Expr.Index || node instanceof Expr.Member) {
      if (Assignments.variableOf(node) != null) {
        visitPlace(node, node.type().bare() instanceof ArrayType, node.first(), region);
        return false;
      }
    } else if (node instanceof Expr.Conditional choice) {
      visitBranches(node, choice.condition(), region);
      return false;
    } else if (node instanceof Expr.Binary logic && logic.operator().isLogical()) {
      visitBranches(node, logic.left(), region);
      return false;
    } else if (node instanceof Expr.BuiltinCall call && ignoresSomeValues(call.name())) {
      visitBranches(node, node, region);
      return false;
    }
    return !(node instanceof Expr.Cast cast
        && cast.type().isVoid()
        && cast.operand().asWritten() instanceof Expr.Name);
  }

  private static boolean ignoresSomeValues(String builtin) {
    return builtin.contains("broadcast") || builtin.contains("shuffle") || builtin.equals("select");
  }

  private void visitBranches(Node owner, Node always, Region region) {
    owner.forEachChild(
        child -> visit(child, isSame(child, always) ? region : new Region(region, owner, child)));
  }

  private void visitPlace(Expr place, boolean isWrite, int token, Region region) {
    Expr.Name variable = Assignments.variableOf(place);
    if (variable == null) {
      visit(place, region);
      return;
    }
    place.walkWhile(
        node -> {
          boolean isOnTheWay = node.contains(variable.first());
          if (!isOnTheWay) {
            visit(node, region);
          }
          return isOnTheWay;
        });
    note(variable, isWrite, isWrite ? token : variable.first(), region);
  }

  private void note(Expr.Name name, boolean isWrite, int token, Region region) {
    History history = histories.get(name.symbol());
    if (history == null || (!isWrite && at.isDead(name))) {
      return;
    }
    if (isWrite && history.firstRead == null && region.equals(history.home)) {
      histories.remove(name.symbol());
      return;
    } else if (isWrite) {
      // In x = x + 1 the write only passes on what was read.
      boolean passesOn = history.lastRead > name.first() && history.lastReadRegion == region;
      if (!passesOn) {
        history.writes.add(new Use(token, region));
      }
      return;
    }
    history.lastRead = token;
    history.lastReadRegion = region;
    if (history.firstRead == null) {
      history.firstRead = new Use(token, region);
      history.followsJump = lastJump > history.declaration.first();
    }
  }

  private static boolean isTracked(Decl.Variable variable) {
    return variable.initializer() == null
        && variable.symbol().kind() == VariableSymbol.Kind.BLOCK
        && variable.symbol().type().addressSpace() == AddressSpace.PRIVATE;
  }

  private static boolean isLoop(Node node) {
    return node instanceof Stmt.For || node instanceof Stmt.While || node instanceof Stmt.DoWhile;
  }

  /** Nodes of one tree that cover the same tokens; equals would compare all below them. */
  private static boolean isSame(Node first, Node second) {
    return first.first() == second.first() && first.last() == second.last();
  }

  private void judge(History history) {
    Use read = history.firstRead;
    if (read == null) {
      return;
    }
    List<Use> before =
        history.writes.stream().filter(write -> mayPrecede(write, read, history)).limit(2).toList();
    if (before.isEmpty()) {
      report(history, read, "is read before it is set");
    } else if (before.size() == 1 && isOftenSkipped(before.get(0), read, history)) {
      report(history, read, "is read here, but set only when an earlier condition holds");
    }
  }

  private static boolean mayPrecede(Use write, Use read, History history) {
    boolean isConditional = history.followsJump;
    boolean isEarlier = write.token() < read.token();
    for (Region region = read.region();
        region != null && region != history.home;
        region = region.parent) {
      if (!isLoop(region.owner)) {
        isConditional = true;
        isEarlier &= !isInOtherBranch(write, region);
      } else if (region.owner.contains(write.token())
          && (isConditional || isInHeader(read, region))) {
        return true;
      }
    }
    return isEarlier;
  }

  /** A for loop's step stands before its body but runs after it. */
  private static boolean isInHeader(Use read, Region loop) {
    return loop.owner instanceof Stmt.For header
        && header.step() != null
        && header.step().contains(read.token());
  }

  private static boolean isInOtherBranch(Use write, Region region) {
    return region.owner instanceof Stmt.If choice
        && !isSame(region.part, choice.then())
        && choice.then().contains(write.token());
  }

  private static boolean isOftenSkipped(Use write, Use read, History history) {
    return read.region() == history.home
        && !history.followsJump
        && write.region().parent == history.home
        && write.region().owner instanceof Stmt.If choice
        && choice.otherwise() == null
        && Constants.valueOf(choice.condition()) == null;
  }

  private void report(History history, Use read, String problem) {
    Decl.Variable declaration = history.declaration;
    String name = declaration.symbol().name();
    Finding finding =
        Check.UNINITIALIZED_VARIABLE
            .at(read.token(), read.token(), "'" + name + "' " + problem)
            .withRemark(
                "it is declared here with no value",
                declaration.nameToken(),
                declaration.nameToken());
    Type type = declaration.symbol().type();
    boolean isAggregate = type.bare() instanceof ArrayType || type.bare() instanceof RecordType;
    Edit zero = Edit.after(declaration.last(), declaration.last(), isAggregate ? " = {0}" : " = 0");
    at.report(finding.withRemedy("Start '" + name + "' at 0", zero));
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.symbols.LabelSymbol;
import dev.kiln.lang.xtext.ast.GotoStatement;
import dev.kiln.lang.xtext.ast.LabeledStatement;
import dev.kiln.lang.xtext.ast.LocalLabels;
import dev.kiln.lang.xtext.ast.StatementExpression;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The labels of one function or block, and the jumps to them. */
final class Labels {
  /** A label, and the first and last {@code goto} to it. */
  private static final class Label {
    final LabelSymbol symbol;
    int definition = -1;
    int firstUse = -1;
    int lastUse = -1;

    /** The innermost statement expression around it. */
    @Nullable StatementExpression enclosure;

    Label(String name) {
      symbol = new LabelSymbol(name);
    }
  }

  /** A name that {@code __label__} gave to a block, and what it meant outside. */
  private record Local(String name, @Nullable Label hidden, int depth) {}

  private final Context context;
  private final Map<String, Label> visible = new LinkedHashMap<>(0);
  private final List<Local> locals = new ArrayList<>(0);

  Labels(Context context) {
    this.context = context;
  }

  static void reportJumpIn(Context context, int token) {
    context.error(
        ErrorId.MISPLACED_STATEMENT,
        token,
        "nothing can jump into a statement expression from outside it");
  }

  LabelSymbol use(GotoStatement jump) {
    int token = jump.getFirstToken() + 1;
    Label label = visible.computeIfAbsent(jump.getName(), Label::new);
    label.firstUse = label.firstUse < 0 ? token : label.firstUse;
    label.lastUse = token;
    context.scopes.markUse(token, label.symbol);
    return label.symbol;
  }

  LabelSymbol define(LabeledStatement labeled, @Nullable StatementExpression enclosure) {
    int token = labeled.getFirstToken();
    Label label = visible.computeIfAbsent(labeled.getName(), Label::new);
    if (label.definition >= 0) {
      context
          .error(
              ErrorId.REDEFINITION,
              token,
              "this function already has a label " + Wording.quote(labeled.getName()))
          .remark("the first one is here", label.definition);
    }
    label.definition = token;
    label.enclosure = enclosure;
    context.scopes.markDeclaration(token, label.symbol);
    return label.symbol;
  }

  void declare(LocalLabels syntax) {
    int token = syntax.getFirstToken() + 1;
    for (String name : syntax.getNames()) {
      Label label = new Label(name);
      locals.add(new Local(name, visible.put(name, label), context.scopes.depth()));
      context.scopes.markUse(Math.min(token, syntax.getLastToken()), label.symbol);
      token += 2;
    }
  }

  /** Ends the labels that belong to the innermost block. */
  void leaveBlock() {
    while (!locals.isEmpty() && locals.get(locals.size() - 1).depth >= context.scopes.depth()) {
      Local local = locals.remove(locals.size() - 1);
      check(Objects.requireNonNull(visible.get(local.name)));
      visible.compute(local.name, (name, ended) -> local.hidden);
    }
  }

  void finish() {
    visible.values().forEach(this::check);
  }

  private void check(Label label) {
    if (label.firstUse < 0) {
      return;
    }
    if (label.definition < 0 && !context.isDamaged) {
      String name = label.symbol.name();
      context.unknownNames.reportWithNearest(
          ErrorId.UNDECLARED_LABEL,
          label.firstUse,
          "there is no label " + Wording.quote(name) + " in this function",
          NearNames.nearest(name, visible.keySet(), this::isDefined));
    } else if (label.enclosure != null && label.firstUse < label.enclosure.getFirstToken()) {
      reportJumpIn(context, label.firstUse);
    } else if (label.enclosure != null && label.lastUse > label.enclosure.getLastToken()) {
      reportJumpIn(context, label.lastUse);
    }
  }

  private boolean isDefined(String name) {
    return Objects.requireNonNull(visible.get(name)).definition >= 0;
  }
}

package dev.kiln.lang.parser;

import dev.kiln.lang.source.InputLimits;
import dev.kiln.lang.xtext.ast.AstFactory;
import dev.kiln.lang.xtext.ast.impl.BinaryExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.ExpressionImpl;
import dev.kiln.lang.xtext.ast.impl.ExpressionStatementImpl;
import dev.kiln.lang.xtext.ast.impl.NodeImpl;
import dev.kiln.lang.xtext.parser.antlr.internal.InternalOpenClParser;
import dev.kiln.lang.xtext.services.OpenClGrammarAccess;
import java.util.Arrays;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.emf.common.util.AbstractEList;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.impl.BasicEObjectImpl;
import org.eclipse.emf.ecore.impl.EClassImpl;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.Grammar;

/**
 * The generated parser without Xtext's node model, which makes it ten times as fast. Its hooks
 * build the tree directly, and note each node's tokens. It stops at the first syntax error; {@link
 * Recovery} repairs the tokens and parses again. One instance makes one parse.
 *
 * <p>Nodes are tested and cast by their classes: on Java 17 a test for an interface is a search.
 */
final class TreeBuilder extends InternalOpenClParser {
  /** Ends a parse. */
  static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    final boolean tooDeep;

    Stop(boolean tooDeep) {
      super(null, null, false, false);
      this.tooDeep = tooDeep;
    }
  }

  private static final OpenClGrammarAccess GRAMMAR = GrammarLoader.load();

  final ViewStream stream;
  final ContextRules rules;
  private final View view;

  /** For each rule that is running: where it started, and how many operators it has chained. */
  private int[] ruleStarts = new int[64];

  private int[] chainLengths = new int[64];

  TreeBuilder(ViewStream stream) {
    super(stream, GRAMMAR);
    this.stream = stream;
    this.view = stream.view;
    this.rules = new ContextRules(stream);
  }

  @Override
  protected void enterRule() {
    int depth = state._fsp + 1;
    if (depth >= ruleStarts.length) {
      if (depth > InputLimits.TREE_DEPTH) {
        throw new Stop(true);
      }
      ruleStarts = Arrays.copyOf(ruleStarts, depth * 2);
      chainLengths = Arrays.copyOf(chainLengths, depth * 2);
    }
    ruleStarts[depth] = stream.index();
    chainLengths[depth] = 0;
  }

  @Override
  protected void newLeafNode(Token token, EObject grammarElement) {
    rules.consumed();
  }

  @Override
  protected EObject createModelElement(AbstractRule rule) {
    return create(rule.getType().getClassifier());
  }

  @Override
  protected EObject createModelElementForParent(AbstractRule rule) {
    return create(rule.getType().getClassifier());
  }

  @Override
  protected EObject forceCreateModelElement(Action action, EObject current) {
    return create(action.getType().getClassifier());
  }

  @Override
  protected EObject forceCreateModelElementAndSet(Action action, EObject current) {
    if (++chainLengths[state._fsp + 1] > InputLimits.TREE_DEPTH) {
      throw new Stop(true);
    }
    EObject parent = create(action.getType().getClassifier());
    store(parent, action.getFeature(), finish(current));
    return parent;
  }

  @Override
  protected EObject forceCreateModelElementAndAdd(Action action, EObject current) {
    EObject parent = create(action.getType().getClassifier());
    list(parent, action.getFeature()).addUnique(finish(current));
    return parent;
  }

  @Override
  protected void set(EObject parent, String feature, Object value, String rule) {
    NodeImpl child = finish(value);
    if (parent instanceof BinaryExpressionImpl binary) {
      Operators.attachRight(binary, (ExpressionImpl) child);
    } else {
      store(parent, feature, child);
      noteAttached(parent, child);
    }
  }

  @Override
  protected void add(EObject parent, String feature, Object value, String rule) {
    NodeImpl child = finish(value);
    list(parent, feature).addUnique(child);
    noteAttached(parent, child);
  }

  private void noteAttached(EObject parent, NodeImpl child) {
    if (!(child instanceof ExpressionImpl || child instanceof ExpressionStatementImpl)) {
      rules.attached(parent, child, state._fsp + 1);
    }
  }

  @Override
  protected void setWithLastConsumed(EObject node, String feature, Object token, String rule) {
    int position = stream.index() - 1;
    String keyword = TokenTypes.spelling(view.type(position));
    store(node, feature, keyword.isEmpty() ? view.text(position) : keyword);
    ((NodeImpl) node).setMainToken(view.index(position));
  }

  @Override
  protected void setWithLastConsumed(EObject node, String feature, boolean value, String rule) {
    store(node, feature, value);
  }

  @Override
  protected void addWithLastConsumed(EObject node, String feature, Object token, String rule) {
    list(node, feature).addUnique(view.text(stream.index() - 1));
  }

  private EObject create(EClassifier type) {
    EObject created = AstFactory.eINSTANCE.create((EClassImpl) type);
    if (created instanceof NodeImpl node) {
      int first = view.index(ruleStarts[state._fsp + 1]);
      node.setFirstToken(first);
      node.setMainToken(first);
    }
    return created;
  }

  private NodeImpl finish(Object value) {
    NodeImpl node = (NodeImpl) value;
    node.setLastToken(view.index(stream.index() - 1));
    return node;
  }

  private static void store(EObject node, String feature, Object value) {
    ((BasicEObjectImpl) node).eSet(GrammarLoader.featureId(node, feature), value);
  }

  @SuppressWarnings("unchecked") // The grammar gives each list only what it can hold.
  private static AbstractEList<Object> list(EObject node, String feature) {
    int id = GrammarLoader.featureId(node, feature);
    return (AbstractEList<Object>) ((BasicEObjectImpl) node).eGet(id, false, false);
  }

  @Override
  public void recover(IntStream input, RecognitionException failure) {
    throw new Stop(false);
  }

  @Override
  protected Object recoverFromMismatchedToken(IntStream input, int type, BitSet follow) {
    throw new Stop(false);
  }

  // The remaining hooks serve only the node model.

  @Override
  protected void registerRules(Grammar grammar) {}

  @Override
  protected void leaveRule() {}

  @Override
  protected void newCompositeNode(EObject grammarElement) {}

  @Override
  protected void afterParserOrEnumRuleCall() {}
}

package dev.kiln.lang.parser;

import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.xtext.ast.Block;
import dev.kiln.lang.xtext.ast.Declaration;
import dev.kiln.lang.xtext.ast.Declarator;
import dev.kiln.lang.xtext.ast.DoStatement;
import dev.kiln.lang.xtext.ast.EnumSpecifier;
import dev.kiln.lang.xtext.ast.Enumerator;
import dev.kiln.lang.xtext.ast.ForStatement;
import dev.kiln.lang.xtext.ast.FunctionSuffix;
import dev.kiln.lang.xtext.ast.IfStatement;
import dev.kiln.lang.xtext.ast.InitDeclarator;
import dev.kiln.lang.xtext.ast.Keyword;
import dev.kiln.lang.xtext.ast.Node;
import dev.kiln.lang.xtext.ast.Parameter;
import dev.kiln.lang.xtext.ast.Specifier;
import dev.kiln.lang.xtext.ast.Specifiers;
import dev.kiln.lang.xtext.ast.Statement;
import dev.kiln.lang.xtext.ast.Suffix;
import dev.kiln.lang.xtext.ast.SwitchStatement;
import dev.kiln.lang.xtext.ast.TypeId;
import dev.kiln.lang.xtext.ast.WhileStatement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * The parts of C's syntax that the grammar cannot say, applied as each node joins its parent: which
 * names are types, and a few constructs that parse but are out of place.
 */
final class ContextRules {
  private static final int OPEN_BRACE = TokenTypes.of("{");
  private static final int CLOSE_BRACE = TokenTypes.of("}");
  private static final int FOR = TokenTypes.of("for");

  final List<Finding> errors = new ArrayList<>(0);
  private final ViewStream stream;
  private final View view;
  private final TypedefScopes scopes;

  /** By the depth of their rules, the declarations being read that declare typedefs. */
  private final BitSet typedefs = new BitSet();

  private int braces;

  ContextRules(ViewStream stream) {
    this.stream = stream;
    this.view = stream.view;
    this.scopes = stream.scopes;
  }

  /** Called after the parser has taken a token for good. */
  void consumed() {
    int type = view.type(stream.index() - 1);
    if (type == FOR) {
      scopes.open();
    } else if (type == OPEN_BRACE) {
      braces++;
      scopes.open();
    } else if (type == CLOSE_BRACE) {
      braces--;
      scopes.close();
    }
  }

  void attached(EObject parent, Node child, int depth) {

    if (child instanceof Statement statement) {
      attachedStatement(parent, statement);
    } else if (child instanceof Specifiers specifiers && parent instanceof Declaration) {
      typedefs.set(depth, isTypedef(specifiers));
    } else if (child instanceof Declarator declarator && parent instanceof InitDeclarator) {
      declare(declarator, typedefs.get(depth - 1));
    } else if (child instanceof InitDeclarator function && braces == 0) {
      if (view.type(stream.index()) == OPEN_BRACE) {
        openFunction(function, typedefs.get(depth));
      }
    } else if (child instanceof EnumSpecifier enumeration) {
      for (Enumerator enumerator : enumeration.getEnumerators()) {
        scopes.declare(enumerator.getName(), false, wasType(enumerator));
      }
    } else if (child instanceof Declarator declarator && parent instanceof TypeId) {
      Declarator named = innermost(declarator);
      if (named.getName() != null) {
        int at = named.getMainToken();
        fail("expected ')' after the type, which takes no name here", at, at);
      }
    }
  }

  private void attachedStatement(EObject parent, Statement statement) {
    if (statement instanceof ForStatement) {
      scopes.close();
    } else if (statement instanceof Block && parent instanceof Declaration) {
      scopes.close();
    } else if (statement instanceof Declaration && isLoneBody(parent, statement)) {
      String message = "a declaration cannot be the whole body here; put it in braces";
      fail(message, statement.getFirstToken(), statement.getFirstToken());
    }
  }

  private static boolean isLoneBody(EObject parent, Statement statement) {
    return parent instanceof IfStatement
        || parent instanceof WhileStatement
        || parent instanceof DoStatement
        || parent instanceof SwitchStatement
        || (parent instanceof ForStatement loop && loop.getBody() == statement);
  }

  /** Puts the parameters in scope for the body that follows. */
  private void openFunction(InitDeclarator function, boolean isTypedef) {
    scopes.open();
    if (isTypedef) {
      fail("a typedef cannot have a body", function.getFirstToken(), function.getLastToken());
    }
    Suffix signature = null;
    for (Declarator at = function.getDeclarator(); at != null; at = at.getNested()) {
      boolean addsToType = !at.getPointers().isEmpty() || !at.getSuffixes().isEmpty();
      if (addsToType) {
        signature = at.getSuffixes().isEmpty() ? null : at.getSuffixes().get(0);
      }
    }
    if (signature instanceof FunctionSuffix suffix && function.getInitializer() == null) {
      for (Parameter parameter : suffix.getParameters()) {
        if (parameter.getDeclarator() != null) {
          declare(parameter.getDeclarator(), false);
        }
      }
    } else {
      int brace = view.index(stream.index());
      fail("expected a parameter list, '=' or ';' before '{'", function.getLastToken(), brace);
    }
  }

  private void declare(Declarator declarator, boolean isType) {
    Declarator named = innermost(declarator);
    if (named.getName() != null) {
      scopes.declare(named.getName(), isType, wasType(named));
    }
  }

  private boolean wasType(Node named) {
    return view.type(view.positionOf(named.getMainToken())) == TokenTypes.TYPE_NAME;
  }

  private static Declarator innermost(Declarator declarator) {
    Declarator inner = declarator;
    while (inner.getNested() != null) {
      inner = inner.getNested();
    }
    return inner;
  }

  private static boolean isTypedef(Specifiers specifiers) {
    for (Specifier item : specifiers.getItems()) {
      if (item instanceof Keyword keyword && keyword.getName().equals("typedef")) {
        return true;
      }
    }
    return false;
  }

  private void fail(String message, int first, int last) {
    errors.add(SyntaxErrors.of(message, first, last));
  }
}

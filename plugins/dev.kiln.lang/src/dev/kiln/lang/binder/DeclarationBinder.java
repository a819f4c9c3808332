package dev.kiln.lang.binder;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.QualifiedType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypedefType;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.Declaration;
import dev.kiln.lang.xtext.ast.InitDeclarator;
import dev.kiln.lang.xtext.ast.Statement;
import dev.kiln.lang.xtext.ast.StaticAssert;
import java.util.List;

/** Sorts a declaration's declarators into typedefs, functions and variables. */
final class DeclarationBinder {
  private static final int MOST_TYPEDEF_NAMES = 32;

  private final Context context;

  DeclarationBinder(Context context) {
    this.context = context;
  }

  /** Binds a declaration or a static assertion, and adds a node for each thing declared. */
  void bindStatement(Statement syntax, List<Decl> nodes) {
    if (syntax instanceof Declaration declaration) {
      bind(declaration, nodes);
    } else if (syntax instanceof StaticAssert assertion) {
      Expr condition = context.expressions.value(assertion.getCondition());
      if (context.expressions.foldableInteger(condition, "a static assertion").orElse(1) == 0) {
        String reason =
            assertion.getMessage() == null
                ? ""
                : ": " + String.join(" ", assertion.getMessage().getPieces());
        context.error(ErrorId.STATIC_ASSERTION, condition, "this static assertion fails" + reason);
      }
    }
  }

  private void bind(Declaration syntax, List<Decl> nodes) {
    List<InitDeclarator> declarators = syntax.getDeclarators();
    Specified specified =
        context.specifiers.bind(syntax.getSpecifiers(), declarators.isEmpty(), nodes);
    if (declarators.isEmpty() && specified.inline != null && !context.isDamaged) {
      context.declarators.rejectFunctionSpecifiers(specified);
    }
    for (int i = 0; i < declarators.size(); i++) {
      InitDeclarator declarator = declarators.get(i);
      Declared declared = context.declarators.bind(specified, declarator.getDeclarator());
      boolean isFunction = declared.type.bare() instanceof FunctionType;
      boolean isTypedef = specified.has("typedef");
      if (declarator.getInitializer() != null && (isFunction || isTypedef)) {
        context.error(
            ErrorId.INVALID_INITIALIZER,
            declared.nameToken,
            "only a variable can have an initialiser");
      }
      if (declared.name.isEmpty()) {
        continue;
      } else if (isFunction || isTypedef) {
        context.declarators.rejectDeduction(specified);
      }
      int last = declarator.getLastToken();
      if (isTypedef) {
        nodes.add(typedef(specified, declared, last));
      } else if (isFunction) {
        nodes.add(context.functions.bind(specified, declared, syntax.getBody(), last));
      } else {
        nodes.add(context.variables.bind(specified, declared, declarator, syntax));
      }
    }
  }

  private Decl typedef(Specified specified, Declared declared, int last) {
    context.declarators.rejectFunctionSpecifiers(specified);
    KernelRules.rejectAttributes(context, declared);
    String name = declared.name;
    TypedefSymbol symbol = new TypedefSymbol(aliasOf(declared));
    Object previous = context.scopes.findInnermost(name);
    Type earlier = previous instanceof TypedefSymbol typedef ? typedef.type().aliased() : null;
    if (previous == null && context.scopes.depth() == 0) {
      earlier = context.dialect.builtins.type(name);
    }
    if (earlier == null) {
      context.records.nameAfterTypedef(declared.type, name);
      declare(symbol, declared.nameToken);
    } else {
      if (!Types.same(earlier, declared.type)
          || !earlier.qualifiers().equals(declared.type.qualifiers())) {
        String what =
            previous == null
                ? " is a built-in type"
                : " is already a name for " + Wording.quote(earlier);
        context.error(ErrorId.CONFLICTING_TYPES, declared.nameToken, Wording.quote(name) + what);
        // The first meaning stays, as builtins and earlier declarations rely on it.
        symbol = new TypedefSymbol(new TypedefType(name, earlier));
      }
      symbol = previous instanceof TypedefSymbol first ? first : symbol;
      context.scopes.declare(symbol, declared.nameToken);
    }
    return new Decl.Typedef(specified.first, last, declared.nameToken, symbol);
  }

  /** Forgets the inner names of a very long chain, which every use would have to look through. */
  private TypedefType aliasOf(Declared declared) {
    Type type = declared.type;
    int aligned = declared.attributes.aligned();
    int inherited = 0;
    int names = 0;
    for (Type link = type; link instanceof TypedefType || link instanceof QualifiedType; ) {
      if (link instanceof TypedefType typedef) {
        inherited = inherited == 0 ? typedef.aligned() : inherited;
        names++;
        link = typedef.aliased();
      } else {
        link = ((QualifiedType) link).base();
      }
    }
    return names < MOST_TYPEDEF_NAMES
        ? new TypedefType(declared.name, type, aligned)
        : new TypedefType(
            declared.name,
            type.bare().qualified(type.qualifiers()),
            aligned == 0 ? inherited : aligned);
  }

  /** Declares a name that must be new in its scope. */
  void declare(Symbol symbol, int token) {
    String name = symbol.name();
    Object previous = context.scopes.findInnermost(name);
    if (previous != null) {
      reportRedefinition(name, token);
    } else if (context.scopes.depth() == 0) {
      checkNotBuiltin(symbol, token);
    }
    if (previous == null || context.scopes.depth() > 0) {
      context.scopes.declare(symbol, token);
    } else {
      context.scopes.markDeclaration(token, symbol);
    }
  }

  void reportRedefinition(String name, int token) {
    // A lost brace joins scopes that were meant to be apart.
    if (context.isDamaged && context.scopes.depth() > 0) {
      return;
    }
    Report report =
        context.error(ErrorId.REDEFINITION, token, Wording.quote(name) + " is already defined");
    int earlier = context.scopes.tokenOf(name);
    if (earlier >= 0) {
      report.remark("the first one is here", earlier);
    }
  }

  /** A function may take the name of a builtin function; nothing else at file scope may. */
  void checkNotBuiltin(Symbol symbol, int token) {
    String name = symbol.name();
    Builtins builtins = context.dialect.builtins;
    boolean hidesFunction =
        !(symbol instanceof FunctionSymbol) && !name.startsWith("as_") && builtins.isFunction(name);
    if (hidesFunction || builtins.type(name) != null || builtins.constant(name) != null) {
      context.error(
          ErrorId.REDEFINITION, token, Wording.quote(name) + " is a built-in name; choose another");
    }
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.tree.Stmt;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.Block;
import dev.kiln.lang.xtext.ast.BlockLiteral;
import dev.kiln.lang.xtext.ast.TypeId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prototypes and definitions of functions, and block literals. */
final class FunctionBinder {
  private final Context context;

  FunctionBinder(Context context) {
    this.context = context;
  }

  /** The file scope's key for how many of a function's parameters have no default value. */
  static String requiredArgumentsKey(String function) {
    return "required ".concat(function);
  }

  /** Notes a definition, and says whether there was one before. */
  boolean markDefined(String name) {
    String key = "defined ".concat(name);
    boolean wasDefined = context.scopes.file.get(key) != null;
    context.scopes.file.put(key, true);
    return wasDefined;
  }

  Decl bind(Specified specified, Declared declared, @Nullable Block body, int lastToken) {
    FunctionType type = (FunctionType) declared.type.bare();
    List<String> names = new ArrayList<>(type.parameters().size());
    for (int i = 0; i < type.parameters().size(); i++) {
      names.add(i < declared.parameters.size() ? declared.parameters.get(i).symbol().name() : "");
    }
    FunctionSymbol written =
        new FunctionSymbol(
            declared.name,
            type,
            List.copyOf(names),
            specified.kernel != null,
            specified.has("static"),
            declared.attributes.has("overloadable"));
    FunctionSymbol symbol =
        conflictsWithPrintf(written, declared.nameToken)
            ? written
            : declare(written, declared.nameToken, body != null);
    noteDefaults(declared);
    if (context.scopes.depth() > 0 && specified.storage != null && written.isStatic()) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          specified.storage,
          "a function that is declared inside another cannot be static");
    }
    new KernelRules(context).check(specified, declared, symbol.isKernel());
    Stmt.Block block = null;
    if (body != null) {
      Type result = type.result();
      if (!result.isVoid()
          && !context.requireComplete(
              result, declared.nameToken, declared.nameToken, "the result")) {
        result = ErrorType.INSTANCE;
      }
      // A kernel that returns a value has been reported once, whichever way it is then mended.
      Type expected = symbol.isKernel() && !result.isVoid() ? ErrorType.INSTANCE : result;
      block =
          bindBody(
              declared, body, new Body(context, declared.name, symbol.isKernel(), false, expected));
    }
    return new Decl.Function(
        specified.first,
        block == null ? lastToken : block.last(),
        declared.nameToken,
        symbol,
        declared.parameters,
        specified.inline != null && specified.inline.getName().equals("inline"),
        specified.has("extern"),
        declared.attributes.requiredGroupSize(),
        Set.copyOf(declared.attributes.tokens().keySet()),
        block);
  }

  private Stmt.Block bindBody(Declared function, Block syntax, Body body) {
    context.scopes.enter();
    for (NameIndex.Local name : function.namesAmongParameters) {
      context.scopes.declare(name.symbol(), name.first());
    }
    for (Decl.Variable parameter : function.parameters) {
      VariableSymbol symbol = parameter.symbol();
      if (!context.requireComplete(
          symbol.type(), parameter.nameToken(), parameter.nameToken(), "this parameter")) {
        symbol.initialize(ErrorType.INSTANCE, false, null);
      }
      if (!symbol.name().isEmpty()) {
        context.scopes.declare(symbol, parameter.nameToken());
      }
    }
    Stmt.Block block = context.statements.bindBody(syntax, body);
    context.scopes.leave(syntax.getLastToken());
    return block;
  }

  /** Unlike other builtins it has no overloads, so C's prototype of it is an error. */
  private boolean conflictsWithPrintf(FunctionSymbol function, int token) {
    List<Signature> builtin =
        function.name().equals("printf")
            ? context.dialect.builtins.signatures("printf")
            : List.of();
    if (builtin.isEmpty() || Types.compatible(builtin.get(0).type(), function.type())) {
      return false;
    }
    context.error(
        ErrorId.CONFLICTING_TYPES,
        token,
        "'printf' is built in as '" + builtin.get(0).spelling() + "'");
    return true;
  }

  private void noteDefaults(Declared declared) {
    for (int i = 0; i < declared.parameters.size(); i++) {
      if (declared.parameters.get(i).initializer() != null) {
        context.scopes.file.put(requiredArgumentsKey(declared.name), i);
        return;
      }
    }
  }

  /** Enters the function in its scope, and returns the symbol of its first declaration. */
  private FunctionSymbol declare(FunctionSymbol function, int token, boolean isDefinition) {
    String name = function.name();
    boolean isLocal = context.scopes.depth() > 0;
    Object previous = context.scopes.findInnermost(name);
    if (previous == null && isLocal && !(context.scopes.file.get(name) instanceof VariableSymbol)) {
      previous = context.scopes.file.get(name);
    }
    List<FunctionSymbol> earlier = List.of();
    if (previous instanceof FileScope.Overloads overloads) {
      earlier = overloads.functions();
    } else if (previous instanceof FunctionSymbol only) {
      earlier = List.of(only);
    } else {
      context.declarations.declare(function, token);
    }
    FunctionSymbol same =
        earlier.stream()
            .filter(other -> takeTheSame(other.type(), function.type()))
            .findFirst()
            .orElse(null);
    FunctionSymbol symbol = same != null ? merge(same, function, token) : function;
    if (!earlier.isEmpty()) {
      if (same == null) {
        checkOverload(earlier, function, token, isDefinition);
      }
      List<FunctionSymbol> all = new ArrayList<>(earlier);
      if (same == null) {
        all.add(symbol);
      } else {
        all.set(all.indexOf(same), symbol);
      }
      context.scopes.declare(symbol, token);
      if (all.size() > 1 && !isLocal) {
        // Even after an error: calls that fit either function then get none of their own.
        context.scopes.file.put(name, new FileScope.Overloads(List.copyOf(all)));
      }
    }
    int ordinal = same == null ? earlier.size() : earlier.indexOf(same);
    if (isDefinition
        && markDefined(ordinal == 0 ? name : name + " " + ordinal)
        && same != null
        && Types.compatible(same.type(), function.type())
        && same.type().parameters().stream().noneMatch(TypeRules::mentionsError)) {
      context.declarations.reportRedefinition(name, token);
    }
    return symbol;
  }

  private static boolean takeTheSame(FunctionType first, FunctionType second) {
    return Types.compatible(
        first, new FunctionType(first.result(), second.parameters(), second.isVariadic()));
  }

  private FunctionSymbol merge(FunctionSymbol first, FunctionSymbol again, int token) {
    String name = Wording.quote(first.name());
    if (!Types.compatible(first.type(), again.type())) {
      context.error(
          ErrorId.CONFLICTING_TYPES,
          token,
          name + " was declared before as '" + first.signature() + "'");
    } else if (again.isStatic() && !first.isStatic()) {
      context.error(
          ErrorId.CONFLICTING_TYPES,
          token,
          name + " is static here, but was not in its first declaration");
    } else if (again.isKernel() && !first.isKernel()) {

      return again;
    }
    return first;
  }

  private void checkOverload(
      List<FunctionSymbol> earlier, FunctionSymbol function, int token, boolean isDefinition) {
    FunctionSymbol plain =
        earlier.stream().filter(other -> !other.isOverloadable()).findFirst().orElse(null);
    if (plain == null || function.isOverloadable() || context.isDamaged) {
      return;
    }
    String before =
        Wording.quote(function.name()) + " was declared before as '" + plain.signature() + "'";
    if (isDefinition && context.scopes.file.get("defined " + function.name()) != null) {
      context.error(
          ErrorId.FUNCTION_OVERLOAD,
          token,
          "OpenCL C has no overloading, and " + before + "; give this one another name");
    } else {
      context.error(ErrorId.CONFLICTING_TYPES, token, before);
    }
  }

  Expr blockLiteral(BlockLiteral syntax) {
    int first = syntax.getFirstToken();
    boolean isAllowed = context.require(Features.DEVICE_ENQUEUE, first, "a block");
    TypeId written = syntax.getType();
    Specified specified =
        context.specifiers.bind(
            written == null ? null : written.getSpecifiers(), false, new ArrayList<>());
    Declared declared =
        context.declarators.bind(specified, written == null ? null : written.getDeclarator());
    declared.nameToken = first;
    if (syntax.getSignature() != null) {
      declared.type = context.parameters.functionOf(declared, syntax.getSignature());
    }
    FunctionType type =
        declared.type.bare() instanceof FunctionType function
            ? function
            : new FunctionType(declared.type, List.of(), false);
    Body outer = context.body;
    Body body =
        new Body(
            context,
            outer == null ? "" : outer.name,
            false,
            true,
            written == null ? null : type.result());
    if (syntax.getBody() == null) {
      return ExpressionBinder.invalid(syntax);
    }
    Stmt.Block block = bindBody(declared, syntax.getBody(), body);
    FunctionType complete =
        new FunctionType(
            Objects.requireNonNullElse(body.result, ScalarType.VOID), type.parameters(), false);
    return new Expr.BlockLiteral(
        first,
        block.last(),
        isAllowed ? new BlockType(complete) : ErrorType.INSTANCE,
        declared.parameters,
        block);
  }
}

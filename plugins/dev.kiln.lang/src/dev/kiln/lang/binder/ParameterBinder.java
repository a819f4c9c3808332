package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.FunctionSuffix;
import dev.kiln.lang.xtext.ast.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parameter lists, and the function types that they make. */
final class ParameterBinder {
  private final Context context;

  ParameterBinder(Context context) {
    this.context = context;
  }

  /** The type of a function that returns the declarator's type so far. It notes the parameters. */
  Type functionOf(Declared declared, FunctionSuffix syntax) {
    Type result = checkResult(declared.type, declared.nameToken);
    List<Parameter> written = syntax.getParameters();
    List<Decl.Variable> parameters = new ArrayList<>(written.size());
    List<Type> types = new ArrayList<>(written.size());
    context.scopes.enter();
    for (Parameter parameter : written) {
      Decl.Variable bound = bind(parameter, written.size() == 1 && !syntax.isVariadic());
      if (bound != null) {
        parameters.add(bound);
        types.add(bound.symbol().type().unqualified());
      }
    }
    declared.namesAmongParameters =
        context.scopes.innermostTagsAndEnumerators(syntax.getLastToken());
    context.scopes.leave(syntax.getLastToken());
    if (syntax.isVariadic()
        && !declared.name.equals("printf")
        && !declared.name.startsWith("__")
        && !context.isEnabled("__cl_clang_variadic_functions", declared.nameToken)) {
      context.error(
          ErrorId.VARIADIC_FUNCTION,
          syntax.getLastToken() - 1,
          "OpenCL C has no functions with a variable number of arguments");
    }
    declared.parameters = List.copyOf(parameters);
    return new FunctionType(result, List.copyOf(types), syntax.isVariadic());
  }

  private Type checkResult(Type result, int token) {
    Type bare = result.bare();
    if (bare instanceof ArrayType || bare instanceof FunctionType || TypeRules.isUnstorable(bare)) {
      context.error(
          ErrorId.INVALID_TYPE, token, "a function cannot return " + Wording.quote(result));
      return ErrorType.INSTANCE;
    } else if (result.addressSpace() != AddressSpace.NONE && !result.isError()) {
      context.error(
          ErrorId.VARIABLE_ADDRESS_SPACE,
          token,
          "a function's result is a value, and cannot be " + result.addressSpace().spelling());
      return result.unqualified();
    }
    return context.allowsHalf(result, token, token, "returning a half")
        ? result
        : ErrorType.INSTANCE;
  }

  /** Null for the {@code void} of an empty list. */
  private Decl.@Nullable Variable bind(Parameter syntax, boolean isAlone) {
    Specified specified =
        context.specifiers.bind(syntax.getSpecifiers(), false, new ArrayList<>(0));
    specified.isOfParameter = true;
    context.declarators.rejectSpecifiers(specified, "a parameter");
    Declared declared = context.declarators.bind(specified, syntax.getDeclarator());
    if (isAlone
        && declared.type.isVoid()
        && declared.name.isEmpty()
        && declared.type.qualifiers().isEmpty()) {
      return null;
    }
    Type type = adjusted(declared);
    VariableSymbol symbol =
        new VariableSymbol(
            declared.name, VariableSymbol.Kind.PARAMETER, type.in(AddressSpace.PRIVATE));
    if (!declared.name.isEmpty()) {
      context.declarations.declare(symbol, declared.nameToken);
      context.addressSpaceFixes.noteVariable(symbol, specified.first, declared.nameToken, null);
    }
    Expr defaultValue = null;
    if (syntax.getDefaultValue() != null) {
      defaultValue = context.initializers.bind(syntax.getDefaultValue(), ErrorType.INSTANCE, null);
      context.error(
          ErrorId.DEFAULT_PARAMETER,
          defaultValue.first() - 1,
          defaultValue.last(),
          "OpenCL C has no default parameters; pass " + declared.quotedName() + " at each call");
    }
    return new Decl.Variable(
        syntax.getFirstToken(), syntax.getLastToken(), declared.nameToken, symbol, defaultValue);
  }

  private Type adjusted(Declared declared) {
    Type type = declared.type;
    int token = declared.nameToken;
    AddressSpace space = type.addressSpace();
    if (type.bare() instanceof ArrayType array) {
      return new PointerType(
              space == AddressSpace.NONE
                  ? array.element().in(AddressSpace.PRIVATE)
                  : array.element())
          .qualified(declared.bracketQualifiers);
    } else if (type.isError()) {
      return type;
    } else if (type.isVoid()) {
      context.error(ErrorId.INCOMPLETE_TYPE, token, "a parameter cannot be void");
    } else if (type.bare() instanceof FunctionType) {
      context.error(
          ErrorId.FUNCTION_POINTER,
          token,
          "a parameter cannot be a function: OpenCL C has no function pointers");
    } else if (type.bare() instanceof BlockType) {
      context.error(ErrorId.INVALID_TYPE, token, "a parameter cannot be a block");
    } else if (space != AddressSpace.NONE && space != AddressSpace.PRIVATE) {
      context.error(
          ErrorId.VARIABLE_ADDRESS_SPACE,
          token,
          "a parameter is always private; only what a pointer points to can be "
              + space.spelling());
    } else if (context.allowsHalf(type, token, token, "a half parameter")) {
      return type;
    }
    return ErrorType.INSTANCE;
  }
}

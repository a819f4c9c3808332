package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.Constant;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.symbols.VariableSymbol.Kind;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PipeType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.Declaration;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.InitDeclarator;
import dev.kiln.lang.xtext.ast.InitializerList;
import org.jspecify.annotations.Nullable;

/** Variables: where each may live, and how it must be initialised (OpenCL C 6.5 and 6.9). */
final class VariableBinder {
  private final Context context;

  VariableBinder(Context context) {
    this.context = context;
  }

  /** Declares one variable of a declaration, and binds its initialiser. */
  Decl bind(Specified specified, Declared declared, InitDeclarator syntax, Declaration whole) {
    boolean isAlone = whole.getDeclarators().size() == 1;
    Expr deducedFrom = specified.deducedToken < 0 ? null : deduce(specified, declared, syntax);
    int errors = context.errorCount();
    context.declarators.rejectFunctionSpecifiers(specified);
    KernelRules.rejectAttributes(context, declared);
    Kind kind =
        context.scopes.depth() == 0
            ? Kind.PROGRAM
            : specified.has("static") || specified.has("extern") ? Kind.STATIC : Kind.BLOCK;
    Expression written = syntax.getInitializer();
    Type type =
        checkType(declared, kind, specified.has("extern"), written != null)
            ? placed(declared.type, kind)
            : ErrorType.INSTANCE;
    if (!type.isError() && errors == context.errorCount()) {
      checkPlace(specified, declared, kind, type, isAlone);
    }
    boolean isSound = !type.isError() && errors == context.errorCount();
    VariableSymbol symbol = new VariableSymbol(declared.name, kind, type);
    VariableSymbol earlier =
        kind == Kind.BLOCK ? null : earlierDeclaration(declared, type, written != null);
    if (earlier == null) {
      context.declarations.declare(symbol, declared.nameToken);
    }
    context.addressSpaceFixes.noteVariable(
        symbol, specified.first, declared.nameToken, isAlone ? null : whole);
    Expr initializer =
        deducedFrom == null && written != null
            ? context.initializers.bind(written, type, symbol)
            : deducedFrom;
    if (initializer != null) {
      initialize(symbol, initializer, isSound);
    }
    if (isSound) {
      checkInitialized(specified, declared, type, initializer);
    }
    if (earlier != null) {
      symbol = initializer == null ? earlier : symbol;
      context.scopes.declare(symbol, declared.nameToken);
    }
    return new Decl.Variable(
        specified.first, syntax.getLastToken(), declared.nameToken, symbol, initializer);
  }

  /** Gives an {@code __auto_type} the type of its initialiser, and returns that. */
  private @Nullable Expr deduce(Specified specified, Declared declared, InitDeclarator syntax) {
    Expression written = syntax.getInitializer();
    if (written == null || written instanceof InitializerList) {
      context.declarators.rejectDeduction(specified);
      return null;
    }
    Expr value = context.expressions.value(written);
    declared.type = value.type().unqualified().qualified(declared.type.qualifiers());
    return value;
  }

  private Type placed(Type type, Kind kind) {
    if (type.addressSpace() != AddressSpace.NONE) {
      return type;
    } else if (kind == Kind.BLOCK) {
      return type.in(AddressSpace.PRIVATE);
    }
    // Without program-scope globals this is an error, and constant is the likely remedy.
    boolean isGlobal =
        context.dialect.target.has(Features.PROGRAM_SCOPE_GLOBALS)
            && type.bare() != OpaqueType.SAMPLER;
    return type.in(
        isGlobal || !type.qualifiers().isConst() ? AddressSpace.GLOBAL : AddressSpace.CONSTANT);
  }

  private boolean checkType(Declared declared, Kind kind, boolean isExtern, boolean isInitialized) {
    Type type = declared.type;
    Type bare = type.bare();
    int token = declared.nameToken;
    String problem = null;
    if (bare instanceof ImageType || bare instanceof PipeType) {
      problem = " can only be a parameter";
    } else if (kind != Kind.BLOCK
        && (bare == OpaqueType.EVENT
            || bare == OpaqueType.CLK_EVENT
            || bare == OpaqueType.RESERVE_ID)) {
      problem = " cannot be static or at program scope";
    } else if (bare instanceof BlockType && (isExtern || !isInitialized)) {
      problem = " is a block, which must be initialised where it is declared";
    }
    if (problem != null) {
      context.error(ErrorId.INVALID_TYPE, token, Wording.quote(type) + problem);
      return false;
    }
    boolean mayBeIncomplete =
        bare instanceof ArrayType
            ? isInitialized || kind == Kind.PROGRAM || isExtern
            : isExtern && !isInitialized;
    return context.allowsHalf(Types.innermostElement(type), token, token, "a half variable")
        && (mayBeIncomplete
            || Types.isComplete(bare)
            || context.requireComplete(type, token, token, declared.quotedName()));
  }

  private void checkPlace(
      Specified specified, Declared declared, Kind kind, Type type, boolean isAlone) {
    AddressSpace written = declared.type.addressSpace();
    if (kind == Kind.BLOCK && written == AddressSpace.NONE) {
      return;
    }
    String problem =
        kind == Kind.BLOCK
            ? whyNotInFunction(written, type)
            : whyNotPermanent(specified, declared, kind);
    if (problem == null) {
      return;
    }
    Report report = context.error(ErrorId.VARIABLE_ADDRESS_SPACE, declared.nameToken, problem);
    if (kind == Kind.PROGRAM
        && written == AddressSpace.NONE
        && isAlone
        && !Types.innermostElement(type).isPointer()) {
      String keyword =
          AddressSpaceFixes.spellingLikeNeighbours(context.tokens, AddressSpace.CONSTANT);
      int token =
          specified.storage != null ? specified.storage.getFirstToken() + 1 : specified.first;
      report.offer(
          "Add " + Wording.quote(keyword), Finding.Edit.before(token, token, keyword + " "));
    }
  }

  private @Nullable String whyNotInFunction(AddressSpace space, Type type) {
    Body body = context.body;
    if (space == AddressSpace.PRIVATE) {
      return null;
    } else if (space == AddressSpace.GLOBAL || space == AddressSpace.GENERIC) {
      return "a variable in a function cannot be "
          + space.spelling()
          + "; only what a pointer points to can";
    } else if (type.bare() == OpaqueType.EVENT
        || (type.bare() == OpaqueType.SAMPLER && space == AddressSpace.LOCAL)) {
      return Wording.quote(type) + " cannot be " + space.spelling();
    } else if (context.isDamaged) {
      // A syntax error may have taken the word 'kernel', or a brace.
      return null;
    } else if (body == null || !body.isKernel) {
      String instead =
          space == AddressSpace.LOCAL
              ? "pass a pointer to it from the kernel"
              : "move it to program scope";
      return "only a kernel can declare a " + space.spelling() + " variable; " + instead;
    }
    return context.scopes.depth() == body.depth
        ? null
        : "a " + space.spelling() + " variable must be declared in the kernel's outermost block";
  }

  private @Nullable String whyNotPermanent(Specified specified, Declared declared, Kind kind) {
    AddressSpace space = declared.type.addressSpace();
    if (kind == Kind.STATIC
        && specified.has("static")
        && context.dialect.target.version() == Version.CL1_2
        && !context.isEnabled("cl_clang_storage_class_specifiers", declared.nameToken)) {
      return "a variable in a function cannot be static in OpenCL C 1.2";
    } else if (space == AddressSpace.CONSTANT) {
      return null;
    } else if (declared.type.bare() == OpaqueType.SAMPLER) {
      boolean isFixed = declared.type.qualifiers().isConst() || kind != Kind.PROGRAM;
      return isFixed && space != AddressSpace.GLOBAL && space != AddressSpace.LOCAL
          ? null
          : "a sampler at program scope must be const or constant";
    }
    String what =
        kind == Kind.PROGRAM ? "a variable at program scope" : "a static or extern variable";
    String missing = context.dialect.missing(Features.PROGRAM_SCOPE_GLOBALS);
    if (missing != null) {
      String pointer =
          declared.type.isPointer()
              ? " (for the pointer itself, write 'constant' after the '*')"
              : "";
      return what
          + " must be in the constant address space"
          + pointer
          + "; a global one needs "
          + missing;
    }
    return space == AddressSpace.NONE || space == AddressSpace.GLOBAL
        ? null
        : what + " must be global or constant, not " + space.spelling();
  }

  /** The variable that this declaration repeats, if it does. */
  private @Nullable VariableSymbol earlierDeclaration(
      Declared declared, Type type, boolean isDefinition) {
    String name = declared.name;
    boolean isAtFileScope = context.scopes.depth() == 0;
    boolean wasDefined = isDefinition && isAtFileScope && context.functions.markDefined(name);
    if (!(context.scopes.findInnermost(name) instanceof VariableSymbol earlier)
        || earlier.kind() != (isAtFileScope ? Kind.PROGRAM : Kind.STATIC)) {
      return null;
    }
    if (!type.isError()
        && !earlier.type().isError()
        && !(Types.compatible(earlier.type(), type)
            && earlier.type().qualifiers().equals(type.qualifiers()))) {
      context.error(
          ErrorId.CONFLICTING_TYPES,
          declared.nameToken,
          Wording.quote(name) + " was declared before as '" + earlier.type().spelling() + "'");
    } else if (wasDefined) {
      context.declarations.reportRedefinition(name, declared.nameToken);
    }
    return earlier;
  }

  private void initialize(VariableSymbol symbol, Expr initializer, boolean isSound) {
    Type type = symbol.type();
    Qualifiers qualifiers = type.qualifiers();
    boolean isConstantMemory = qualifiers.addressSpace() == AddressSpace.CONSTANT;
    boolean mustBeConstant = symbol.kind() != Kind.BLOCK || isConstantMemory;
    boolean isReadOnly =
        (qualifiers.isConst() || isConstantMemory)
            && !qualifiers.isVolatile()
            && type.bare() != OpaqueType.SAMPLER;
    Expr variablePart =
        mustBeConstant || isReadOnly ? ConstantRules.firstVariablePart(initializer) : initializer;
    if (variablePart != null && mustBeConstant && isSound) {
      context.error(
          ErrorId.NOT_CONSTANT,
          variablePart,
          "the initialiser of " + Wording.quote(symbol.name()) + " must be known at compile time");
    }
    boolean isKnown = isReadOnly && variablePart == null;
    Constant value = isKnown && type.arithmetic() != null ? Constants.valueOf(initializer) : null;
    if (type.bare() == OpaqueType.SAMPLER) {
      value =
          Constants.valueOf(
              initializer instanceof Expr.Conversion bits ? bits.operand() : initializer);
    }
    // A constant whose value was lost to an error would only cause more of them.
    boolean isLost =
        isKnown && value == null && type.isInteger() && ConstantRules.holdsError(initializer);
    symbol.initialize(
        isLost ? ErrorType.INSTANCE : Initializers.sizedBy(type, initializer), isKnown, value);
  }

  private void checkInitialized(
      Specified specified, Declared declared, Type type, @Nullable Expr initializer) {
    AddressSpace space = type.addressSpace();
    if (initializer == null) {
      if (declared.type.addressSpace() == AddressSpace.CONSTANT
          && !specified.has("extern")
          && !context.isDamaged) {
        context.error(
            ErrorId.INVALID_INITIALIZER,
            declared.nameToken,
            "a constant variable must be initialised");
      }
    } else if (space == AddressSpace.LOCAL) {
      context.error(
          ErrorId.INVALID_INITIALIZER,
          declared.nameToken,
          "a local variable cannot have an initialiser; let one work-item assign it, and then call barrier()");
    } else if (type.bare() instanceof AtomicType && space != AddressSpace.GLOBAL) {
      context.error(
          ErrorId.INVALID_INITIALIZER,
          declared.nameToken,
          "only a global atomic can have an initialiser; use atomic_init()");
    } else if (type.bare() == OpaqueType.SAMPLER
        && initializer instanceof Expr.Conversion bits
        && context.dialect.layout.sizeOf(bits.operand().type()) != Integer.BYTES) {
      context.error(
          ErrorId.INVALID_INITIALIZER,
          initializer,
          "a sampler is initialised with a 32-bit integer");
    } else if (specified.has("extern") && context.scopes.depth() > 0) {
      context.error(
          ErrorId.INVALID_INITIALIZER,
          declared.nameToken,
          "an extern variable in a function cannot have an initialiser");
    }
  }
}

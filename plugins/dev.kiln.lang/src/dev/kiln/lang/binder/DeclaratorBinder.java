package dev.kiln.lang.binder;

import dev.kiln.lang.targets.Features;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.Access;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.BlockType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.PipeType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.xtext.ast.ArraySuffix;
import dev.kiln.lang.xtext.ast.Declarator;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.FunctionSuffix;
import dev.kiln.lang.xtext.ast.Keyword;
import dev.kiln.lang.xtext.ast.Pointer;
import dev.kiln.lang.xtext.ast.Suffix;
import dev.kiln.lang.xtext.ast.TypeId;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Builds pointer, array and function types from a declarator (C99 6.7.5). */
final class DeclaratorBinder {
  private static final int MOST_DERIVATIONS = 256;

  private final Context context;

  DeclaratorBinder(Context context) {
    this.context = context;
  }

  /** A type written by itself, as in a cast. */
  Type typeOf(@Nullable TypeId syntax) {
    if (syntax == null) {
      return ErrorType.INSTANCE;
    }
    Specified specified =
        context.specifiers.bind(syntax.getSpecifiers(), false, new ArrayList<>(0));
    rejectSpecifiers(specified, "a type by itself");
    return syntax.getDeclarator() == null
        ? specified.type
        : bind(specified, syntax.getDeclarator()).type;
  }

  /** Reports a storage class, {@code inline} or {@code kernel} where only a type may stand. */
  void rejectSpecifiers(Specified specified, String what) {
    rejectFunctionSpecifiers(specified);
    rejectDeduction(specified);
    Keyword storage = specified.storage;
    if (storage != null && !specified.has("register") && !specified.has("auto")) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          storage,
          what + " cannot be " + Wording.quote(storage.getName()));
    }
  }

  void rejectDeduction(Specified specified) {
    if (specified.deducedToken >= 0 && !context.isDamaged) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          specified.deducedToken,
          "'__auto_type' is only for a variable that is initialised with an expression");
    }
  }

  void rejectFunctionSpecifiers(Specified specified) {
    Keyword keyword = specified.kernel != null ? specified.kernel : specified.inline;
    if (keyword != null && !specified.type.isError()) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          keyword,
          "only a function can be " + Wording.quote(keyword.getName()));
    }
  }

  Declared bind(Specified specified, @Nullable Declarator syntax) {
    Declared declared = new Declared(specified);
    for (Declarator level = syntax; level != null; level = level.getNested()) {
      declared.attributes = context.attributes.add(declared.attributes, level.getAttributes());
      if (level.getName() != null) {
        declared.name = level.getName();
        declared.nameToken = level.getMainToken();
      }
    }
    declared.type = context.attributes.vectorized(declared.type, declared.attributes);
    int derivations = syntax == null ? 0 : derivationsOf(declared.type);
    for (Declarator level = syntax; level != null; level = level.getNested()) {
      List<Pointer> pointers = level.getPointers();
      List<Suffix> suffixes = level.getSuffixes();
      derivations += pointers.size() + suffixes.size();
      if (derivations > MOST_DERIVATIONS) {
        context.error(
            ErrorId.TOO_COMPLEX,
            declared.nameToken,
            "a type can have at most " + MOST_DERIVATIONS + " pointers and dimensions");
        declared.type = ErrorType.INSTANCE;
        break;
      }
      for (int i = 0; i < pointers.size(); i++) {
        declared.attributes =
            context.attributes.add(declared.attributes, pointers.get(i).getAttributes());
        declared.type = pointerTo(declared.type, pointers.get(i));
      }
      for (int i = suffixes.size() - 1; i >= 0; i--) {
        if (suffixes.get(i) instanceof ArraySuffix array) {
          declared.type = arrayOf(declared.type, array);
          readBrackets(declared, array, specified.isOfParameter && i == 0 && isInnermost(level));
        } else {
          declared.type = context.parameters.functionOf(declared, (FunctionSuffix) suffixes.get(i));
        }
      }
    }
    if (specified.pipe != null) {
      declared.type = pipeOf(declared.type, specified, specified.pipe.getFirstToken());
    }
    return declared;
  }

  /** The pointers and dimensions that a typedef brings along. */
  private static int derivationsOf(Type type) {
    Type bare = type.bare();
    if (bare instanceof PointerType pointer) {
      return 1 + derivationsOf(pointer.pointee());
    }
    return bare instanceof ArrayType array ? 1 + derivationsOf(array.element()) : 0;
  }

  /** Whether only parentheses lie between this level and the name. */
  private static boolean isInnermost(Declarator level) {
    Declarator nested = level.getNested();
    return nested == null
        || (nested.getPointers().isEmpty()
            && nested.getSuffixes().isEmpty()
            && isInnermost(nested));
  }

  /** Only an array that becomes a pointer may have words in its brackets (C99 6.7.5.2). */
  private void readBrackets(Declared declared, ArraySuffix syntax, boolean becomesPointer) {
    if (!syntax.isAtLeast() && syntax.getQualifiers().isEmpty()) {
      return;
    }
    int token = syntax.getFirstToken() + 1;
    if (!becomesPointer) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          token,
          Wording.quote(context.tokens.text(token))
              + " can stand only in the first brackets of a parameter");
    } else if (syntax.isAtLeast() && syntax.getSize() == null) {
      context.error(ErrorId.ARRAY_SIZE, syntax, "'static' in brackets needs a size after it");
    } else {
      for (Keyword keyword : syntax.getQualifiers()) {
        declared.bracketQualifiers = context.specifiers.add(declared.bracketQualifiers, keyword);
      }
    }
  }

  private Type pointerTo(Type pointee, Pointer syntax) {
    int token = syntax.getFirstToken();
    Type type;
    if (syntax.getOperator().equals("&")) {
      context.error(
          ErrorId.REFERENCE_TYPE,
          token,
          "OpenCL C has no references; use a pointer, and pass the address with '&'");
      // Uses of it are written for a value.
      return pointee.unqualified();
    } else if (syntax.getOperator().equals("^")) {
      type = blockOf(pointee, token);
    } else if (pointee.bare() instanceof FunctionType) {
      if (!context.isEnabled("__cl_clang_function_pointers", token)) {
        context.error(ErrorId.FUNCTION_POINTER, token, "OpenCL C has no function pointers");
      }
      type = ErrorType.INSTANCE;
    } else if (TypeRules.isUnstorable(pointee)) {
      context.error(
          ErrorId.INVALID_TYPE, token, "there are no pointers to " + Wording.quote(pointee));
      type = ErrorType.INSTANCE;
    } else {
      boolean isPlaced = pointee.addressSpace() != AddressSpace.NONE;
      type = new PointerType(isPlaced ? pointee : pointee.in(context.dialect.defaultPointeeSpace));
    }
    Qualifiers qualifiers = Qualifiers.NONE;
    for (Keyword keyword : syntax.getQualifiers()) {
      qualifiers = context.specifiers.add(qualifiers, keyword);
    }
    return type.qualified(qualifiers);
  }

  private Type blockOf(Type function, int token) {
    if (!context.require(Features.DEVICE_ENQUEUE, token, "a block") || function.isError()) {
      return ErrorType.INSTANCE;
    } else if (function.bare() instanceof FunctionType signature) {
      return new BlockType(signature);
    }
    context.error(
        ErrorId.INVALID_TYPE, token, "'^' declares a block, which needs a parameter list");
    return ErrorType.INSTANCE;
  }

  private Type pipeOf(Type packet, Specified specified, int token) {
    Access access = SpecifierBinder.accessOf(specified.access);
    if (!context.require(Features.PIPES, token, "a pipe")) {
      return ErrorType.INSTANCE;
    } else if (access == Access.READ_WRITE) {
      context.error(ErrorId.ACCESS_QUALIFIER, token, "a pipe is either read_only or write_only");
      return ErrorType.INSTANCE;
    }
    if (packet.isPointer()) {
      context.error(ErrorId.INVALID_TYPE, token, "a pipe's packet cannot be a pointer");
      return ErrorType.INSTANCE;
    }
    return new PipeType(packet, access);
  }

  private Type arrayOf(Type element, ArraySuffix syntax) {
    int first = syntax.getFirstToken();
    int last = syntax.getLastToken();
    OptionalLong length =
        syntax.getSize() == null ? OptionalLong.of(ArrayType.UNSIZED) : lengthOf(syntax.getSize());
    if (TypeRules.isUnstorable(element) || element.bare() instanceof FunctionType) {
      context.error(
          ErrorId.INVALID_TYPE, first, last, "there are no arrays of " + Wording.quote(element));
    } else if (context.requireComplete(element, first, last, "an array's element")
        && length.isPresent()
        && !element.isError()) {
      ArrayType array = new ArrayType(element, length.getAsLong());
      long largest = context.dialect.target.addressBits() == 32 ? 1L << 32 : TypeLayout.TOO_LARGE;
      if (context.dialect.layout.sizeOf(array) < largest) {
        return array;
      }
      context.error(ErrorId.ARRAY_SIZE, syntax, "this array is larger than the address space");
    }
    return ErrorType.INSTANCE;
  }

  private OptionalLong lengthOf(Expression syntax) {
    Expr size = context.expressions.value(syntax);
    OptionalLong length = Constants.integerOf(size);
    ScalarType type = size.type().arithmetic();
    if (ConstantRules.holdsError(size)) {
      return OptionalLong.empty();
    } else if (type == null || !type.isInteger()) {
      context.error(
          ErrorId.ARRAY_SIZE,
          size,
          "an array's size must be an integer, not " + Wording.quote(size.type()));
    } else if (length.isEmpty() || !ConstantRules.keepsToIntegers(size)) {
      context.error(
          ErrorId.VARIABLE_LENGTH_ARRAY,
          size,
          "OpenCL C has no variable-length arrays: the size must be an integer constant, such as a macro set with -D");
    } else if (length.getAsLong() >= 0) {
      return length;
    } else if (type.isUnsigned()) {
      return OptionalLong.of(Long.MAX_VALUE);
    } else {
      context.error(
          ErrorId.ARRAY_SIZE,
          size,
          "an array's size cannot be negative, and this is " + length.getAsLong());
    }
    return OptionalLong.empty();
  }
}

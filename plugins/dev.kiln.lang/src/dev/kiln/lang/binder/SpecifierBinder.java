package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.Access;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.PipeType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.AlignasSpecifier;
import dev.kiln.lang.xtext.ast.AttributeList;
import dev.kiln.lang.xtext.ast.EnumSpecifier;
import dev.kiln.lang.xtext.ast.Keyword;
import dev.kiln.lang.xtext.ast.RecordSpecifier;
import dev.kiln.lang.xtext.ast.Specifier;
import dev.kiln.lang.xtext.ast.Specifiers;
import dev.kiln.lang.xtext.ast.TypeName;
import dev.kiln.lang.xtext.ast.TypeofSpecifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads the words that start a declaration into a type, a storage class and attributes. */
final class SpecifierBinder {
  private final Context context;

  SpecifierBinder(Context context) {
    this.context = context;
  }

  /**
   * Binds the specifiers.
   *
   * @param standAlone whether no declarator follows, so that {@code struct S;} declares a new tag
   * @param definitions gets a node for each struct, union or enum that is defined
   */
  Specified bind(@Nullable Specifiers syntax, boolean standAlone, List<Decl> definitions) {
    if (syntax == null) {
      return new Specified(0);
    }
    Specified specified = new Specified(syntax.getFirstToken());
    List<Specifier> items = syntax.getItems();
    Qualifiers qualifiers = Qualifiers.NONE;
    List<Keyword> typeWords = new ArrayList<>(2);
    for (int i = 0; i < items.size(); i++) {
      Specifier item = items.get(i);
      if (item instanceof Keyword keyword) {
        qualifiers = read(keyword, specified, qualifiers, typeWords);
      } else if (item instanceof TypeName name && name.getName().equals("__auto_type")) {
        specified.deducedToken = name.getFirstToken();
      } else if (item instanceof TypeName name) {
        specified.type = named(name.getName(), name.getFirstToken());
      } else if (item instanceof AttributeList list) {
        specified.attributes = context.attributes.add(specified.attributes, list);
      } else if (item instanceof AlignasSpecifier alignas) {
        specified.attributes = context.attributes.add(specified.attributes, alignas);
      } else if (item instanceof TypeofSpecifier typeof) {
        specified.type =
            typeof.getType() != null
                ? context.declarators.typeOf(typeof.getType())
                : context.expressions.bind(typeof.getExpression()).type();
      } else {
        // Attributes just after the closing brace belong to the type.
        List<AttributeList> trailing = new ArrayList<>();
        while (isDefinition(item)
            && i + 1 < items.size()
            && items.get(i + 1) instanceof AttributeList list) {
          trailing.add(list);
          i++;
        }
        specified.type =
            item instanceof RecordSpecifier recordSyntax
                ? context.records.bind(recordSyntax, trailing, standAlone, definitions)
                : context.enums.bind((EnumSpecifier) item, trailing, definitions);
      }
    }
    if (!typeWords.isEmpty()) {
      specified.type = scalar(typeWords);
    }
    specified.type =
        qualify(withAccess(specified), qualifiers, syntax.getFirstToken(), syntax.getLastToken());
    return specified;
  }

  private static boolean isDefinition(Specifier item) {
    return item instanceof RecordSpecifier syntax
        ? syntax.isDefined()
        : ((EnumSpecifier) item).isDefined();
  }

  private Qualifiers read(
      Keyword keyword, Specified specified, Qualifiers qualifiers, List<Keyword> typeWords) {
    switch (keyword.getName()) {
      case "typedef", "extern", "static", "auto", "register" -> readStorage(keyword, specified);
      case "inline", "_Noreturn" -> specified.inline = keyword;
      case "kernel" -> specified.kernel = keyword;
      case "pipe" -> specified.pipe = keyword;
      case "read_only", "write_only", "read_write" -> {
        if (specified.access != null && !specified.access.getName().equals(keyword.getName())) {
          context.error(
              ErrorId.ACCESS_QUALIFIER, keyword, "there can be only one access qualifier");
        } else {
          specified.access = keyword;
        }
      }
      case "const", "volatile", "restrict", "global", "local", "constant", "private", "generic" -> {
        return add(qualifiers, keyword);
      }
      default -> typeWords.add(keyword);
    }
    return qualifiers;
  }

  private void readStorage(Keyword keyword, Specified specified) {
    String name = keyword.getName();
    int token = keyword.getFirstToken();
    boolean isLinkage = name.equals("static") || name.equals("extern");
    if (specified.storage != null && !specified.has(name)) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          token,
          Wording.quote(name) + " cannot go with " + Wording.quote(specified.storage.getName()));
      return;
    }
    if (!name.equals("typedef")
        && !(isLinkage && context.atLeast(Version.CL1_2))
        && !context.isEnabled("cl_clang_storage_class_specifiers", token)) {
      String message =
          isLinkage
              ? Wording.quote(name) + " needs OpenCL C 1.2"
              : "OpenCL C has no " + Wording.quote(name);
      context
          .error(ErrorId.INVALID_SPECIFIER, token, message)
          .offer("Remove " + Wording.quote(name), Finding.Edit.remove(token, token));
    }
    specified.storage = keyword;
  }

  /** Adds one written qualifier. */
  Qualifiers add(Qualifiers qualifiers, Keyword keyword) {
    String name = keyword.getName();
    Qualifiers added =
        switch (name) {
          case "const" -> Qualifiers.CONST;
          case "volatile" -> Qualifiers.VOLATILE;
          case "restrict" -> Qualifiers.RESTRICT;
          case "global" -> Qualifiers.of(AddressSpace.GLOBAL);
          case "local" -> Qualifiers.of(AddressSpace.LOCAL);
          case "constant" -> Qualifiers.of(AddressSpace.CONSTANT);
          case "private" -> Qualifiers.of(AddressSpace.PRIVATE);
          case "generic" ->
              context.require(
                      Features.GENERIC_ADDRESS_SPACE,
                      keyword.getFirstToken(),
                      "the generic address space")
                  ? Qualifiers.of(AddressSpace.GENERIC)
                  : Qualifiers.NONE;
          default -> {
            reportAccess(keyword);
            yield Qualifiers.NONE;
          }
        };
    return checkOneSpace(qualifiers, added, keyword.getFirstToken(), keyword.getFirstToken())
        ? qualifiers.plus(added)
        : qualifiers;
  }

  /** Applies written qualifiers to a type that a typedef may have qualified already. */
  Type qualify(Type type, Qualifiers qualifiers, int first, int last) {
    if (qualifiers.isEmpty() || !checkOneSpace(type.qualifiers(), qualifiers, first, last)) {
      return type;
    }
    Type element = Types.innermostElement(type);
    if (qualifiers.isRestrict() && !element.isPointer() && !element.isError()) {
      context.error(
          ErrorId.INVALID_SPECIFIER,
          first,
          last,
          "'restrict' is for pointers, and goes after the '*'");
    }
    return type.qualified(qualifiers);
  }

  private boolean checkOneSpace(Qualifiers present, Qualifiers added, int first, int last) {
    AddressSpace a = present.addressSpace();
    AddressSpace b = added.addressSpace();
    if (a == AddressSpace.NONE || b == AddressSpace.NONE || a == b) {
      return true;
    }
    context.error(
        ErrorId.INVALID_SPECIFIER,
        first,
        last,
        "a type cannot be both " + a.spelling() + " and " + b.spelling());
    return false;
  }

  private Type named(String name, int token) {
    Object found = context.scopes.find(name);
    if (found instanceof TypedefSymbol typedef) {
      context.scopes.markUse(token, typedef);
      return context.records.completed(typedef.type());
    }
    Type type = found == null ? context.dialect.builtins.type(name) : null;
    if (type != null) {
      context.scopes.markUse(token, new BuiltinSymbol(name, BuiltinSymbol.Kind.TYPE, type));
      checkSupported(type, token);
      return type;
    } else if (found == null) {
      context.unknownNames.report(name, token, UnknownNames.Wanted.TYPE);
    } else {
      context.error(ErrorId.UNKNOWN_TYPE, token, Wording.quote(name) + " is not a type");
    }
    return ErrorType.INSTANCE;
  }

  private void checkSupported(Type type, int token) {
    if (type.component() == ScalarType.DOUBLE) {
      context.require("cl_khr_fp64", token, Wording.quote(type));
    } else if (type.isVector() && type.component() == ScalarType.HALF) {
      context.require(Dialect.FP16, token, Wording.quote(type));
    } else if (type instanceof ImageType image) {
      context.require(Features.IMAGES, token, Wording.quote(image.shape().spelling()));
    }
  }

  private Type scalar(List<Keyword> words) {
    ScalarType type = ScalarNames.typeOf(words);
    int first = words.get(0).getFirstToken();
    if (type == null && words.stream().anyMatch(word -> word.getName().equals("_Complex"))) {
      // Reserved by the specification and accepted by clang. Nothing is known of it here.
      return ErrorType.INSTANCE;
    } else if (type == null) {
      StringJoiner spelled = new StringJoiner(" ", "'", "'");
      words.forEach(word -> spelled.add(word.getName()));
      context.error(
          ErrorId.INVALID_SPECIFIER,
          first,
          words.get(words.size() - 1).getFirstToken(),
          spelled + " is not a type");
      return ErrorType.INSTANCE;
    }
    checkSupported(type, first);
    return type;
  }

  private Type withAccess(Specified specified) {
    Type type = specified.type;
    Keyword keyword = specified.access;
    if (keyword == null || specified.pipe != null || type.isError()) {
      return type;
    } else if (!(type.bare() instanceof ImageType || type.bare() instanceof PipeType)) {
      reportAccess(keyword);
      return type;
    }
    Access access = accessOf(keyword);
    int token = keyword.getFirstToken();
    if (!(type instanceof ImageType image)) {
      Access given =
          type.bare() instanceof ImageType named
              ? named.access()
              : ((PipeType) type.bare()).access();
      if (given != access) {
        context.error(
            ErrorId.ACCESS_QUALIFIER,
            token,
            Wording.quote(type) + " is " + given.spelling() + " already");
      }
      return type;
    }
    if (access == Access.READ_WRITE
        && !context.require(Features.READ_WRITE_IMAGES, token, "a read_write image")) {
      return ErrorType.INSTANCE;
    } else if (access == Access.WRITE_ONLY && image.shape() == ImageType.Shape.IMAGE3D) {
      context.require("cl_khr_3d_image_writes", token, "writing to a 3D image");
    }
    return new ImageType(image.shape(), access);
  }

  static Access accessOf(@Nullable Keyword keyword) {
    return keyword == null
        ? Access.READ_ONLY
        : Access.valueOf(keyword.getName().toUpperCase(Locale.ROOT));
  }

  private void reportAccess(Keyword keyword) {
    String name = Wording.quote(keyword.getName());
    context
        .error(
            ErrorId.ACCESS_QUALIFIER,
            keyword,
            name + " is only for images and pipes; a buffer is made read-only with 'const'")
        .offer(
            "Remove " + name,
            Finding.Edit.remove(keyword.getFirstToken(), keyword.getFirstToken()));
  }
}

package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.QualifiedType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypedefType;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.AttributeList;
import dev.kiln.lang.xtext.ast.Declaration;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.InitDeclarator;
import dev.kiln.lang.xtext.ast.RecordSpecifier;
import dev.kiln.lang.xtext.ast.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Structs and unions: their tags, their fields, and definitions that follow a declaration. */
final class RecordBinder {
  private final Context context;

  /** The records that this top-level declaration made, which alone it may change. */
  private final Set<RecordType> created = new HashSet<>();

  private final Set<RecordType> beingDefined = new HashSet<>();

  RecordBinder(Context context) {
    this.context = context;
  }

  Type bind(
      RecordSpecifier syntax,
      List<AttributeList> trailing,
      boolean standsAlone,
      List<Decl> definitions) {
    String tag = syntax.getName();
    int token = tag == null ? syntax.getFirstToken() : syntax.getMainToken();
    Type found =
        tag == null ? null : context.scopes.findTag(tag, syntax.isDefined() || standsAlone);
    RecordType earlier =
        found instanceof RecordType other && other.isUnion() == syntax.isUnion() ? other : null;
    if (found != null && earlier == null) {
      context.error(
          ErrorId.CONFLICTING_TYPES,
          token,
          "this tag was declared before as " + Wording.quote(found));
      return ErrorType.INSTANCE;
    } else if (!syntax.isDefined()) {
      if (earlier == null) {
        return tag == null ? ErrorType.INSTANCE : create(syntax, null, true);
      }
      context.scopes.markUse(token, new TagSymbol(Objects.requireNonNull(tag), earlier));
      return earlier;
    }
    RecordType type;
    if (earlier != null && (earlier.isComplete() || beingDefined.contains(earlier))) {
      context.error(ErrorId.REDEFINITION, token, Wording.quote(earlier) + " is already defined");
      type = create(syntax, null, false);
    } else if (earlier != null && created.contains(earlier)) {
      type = earlier;
      context.scopes.markDeclaration(token, new TagSymbol(Objects.requireNonNull(tag), type));
    } else {
      type = create(syntax, earlier, true);
    }
    definitions.add(define(type, syntax, token, trailing));
    return type;
  }

  private RecordType create(
      RecordSpecifier syntax, @Nullable RecordType forward, boolean declaresTag) {
    RecordType type = new RecordType(syntax.isUnion(), syntax.getName(), forward);
    created.add(type);
    if (declaresTag && syntax.getName() != null) {
      context.scopes.declare(new TagSymbol(syntax.getName(), type), syntax.getMainToken());
    }
    return type;
  }

  private Decl define(
      RecordType type, RecordSpecifier syntax, int nameToken, List<AttributeList> trailing) {
    beingDefined.add(type);
    List<Decl> members = new ArrayList<>();
    for (Statement member : syntax.getMembers()) {
      if (member instanceof Declaration declaration) {
        bindFields(type, declaration, members);
      } else {
        context.declarations.bindStatement(member, members);
      }
    }
    List<Field> fields = checkFields(type, members);
    Attributes attributes =
        context.attributes.add(
            context.attributes.add(Attributes.NONE, syntax.getAttributes()), trailing);
    type.define(
        fields, attributes.alignment().limitedTo(context.tokens.packing(syntax.getFirstToken())));
    if (context.isDamaged && context.body == null) {
      type.markDamaged();
    }
    beingDefined.remove(type);
    return new Decl.RecordDefinition(
        syntax.getFirstToken(), syntax.getLastToken(), nameToken, type, List.copyOf(members));
  }

  private void bindFields(RecordType owner, Declaration syntax, List<Decl> members) {
    Specified specified = context.specifiers.bind(syntax.getSpecifiers(), false, members);
    context.declarators.rejectSpecifiers(specified, "a member");
    boolean isAnonymous =
        syntax.getDeclarators().isEmpty()
            && !members.isEmpty()
            && members.get(members.size() - 1) instanceof Decl.RecordDefinition inner
            && inner.type().tag() == null
            && inner.first() >= specified.first;
    if (isAnonymous) {
      Field field = new Field(owner, "", specified.type, specified.attributes.alignment());
      members.add(new Decl.Member(specified.first, syntax.getLastToken(), specified.first, field));
    }
    for (InitDeclarator declarator : syntax.getDeclarators()) {
      Declared declared = context.declarators.bind(specified, declarator.getDeclarator());
      Expression width = declarator.getBitWidth();
      if (width != null && !context.isEnabled("__cl_clang_bitfields", declared.nameToken)) {
        context.error(
            ErrorId.BIT_FIELD,
            width.getFirstToken() - 1,
            width.getLastToken(),
            "OpenCL C has no bit-fields; use masks and shifts");
      }
      if (!declared.name.isEmpty()) {
        Field field =
            new Field(owner, declared.name, fieldType(declared), declared.attributes.alignment());
        context.scopes.markDeclaration(declared.nameToken, new FieldSymbol(field));
        members.add(
            new Decl.Member(specified.first, declarator.getLastToken(), declared.nameToken, field));
      }
    }
  }

  private Type fieldType(Declared declared) {
    Type type = declared.type;
    Type bare = type.bare();
    int token = declared.nameToken;
    if (bare instanceof FunctionType) {
      context.error(
          ErrorId.INVALID_TYPE,
          token,
          "OpenCL C has no member functions; declare it outside, with a pointer parameter");
    } else if (TypeRules.isUnstorable(bare) || bare == OpaqueType.EVENT) {
      context.error(
          ErrorId.INVALID_TYPE, token, "a member cannot have the type " + Wording.quote(type));
    } else if (type.addressSpace() != AddressSpace.NONE && !type.isError()) {
      context.error(
          ErrorId.VARIABLE_ADDRESS_SPACE,
          token,
          "a member lives where its struct does, and cannot be " + type.addressSpace().spelling());
    } else if (bare instanceof ArrayType
        || context.requireComplete(type, token, token, declared.quotedName())) {
      return type;
    }
    return ErrorType.INSTANCE;
  }

  private List<Field> checkFields(RecordType owner, List<Decl> members) {
    List<Field> fields = new ArrayList<>();
    Map<String, Integer> tokensByName = new HashMap<>();
    Decl.Member unsized = null;
    for (Decl node : members) {
      if (!(node instanceof Decl.Member member)) {
        continue;
      }
      if (unsized != null && !owner.isUnion()) {
        context.error(
            ErrorId.INCOMPLETE_TYPE,
            unsized.nameToken(),
            "only the last member can be an array with no size");
      }
      Field field = member.field();
      unsized = field.type().bare() instanceof ArrayType array && !array.isSized() ? member : null;
      fields.add(field);
      for (Field named :
          field.isAnonymous() && field.type().bare() instanceof RecordType inner
              ? inner.namedFields()
              : List.of(field)) {
        Integer earlier = tokensByName.putIfAbsent(named.name(), member.nameToken());
        if (earlier != null) {
          context
              .error(
                  ErrorId.REDEFINITION,
                  member.nameToken(),
                  "there is already a member " + Wording.quote(named.name()))
              .remark("the first one is here", earlier);
        }
      }
    }
    return fields;
  }

  void nameAfterTypedef(Type type, String name) {
    if (type.bare() instanceof RecordType recordType && created.contains(recordType)) {
      recordType.nameAfterTypedef(name);
    }
  }

  /** The type, with its definition in place of a record that was incomplete when it was written. */
  Type completed(Type type) {
    Type core = type.bare();
    while (core instanceof PointerType || core instanceof ArrayType) {
      core =
          (core instanceof PointerType pointer ? pointer.pointee() : ((ArrayType) core).element())
              .bare();
    }
    if (!(core instanceof RecordType declared) || declared.isComplete()) {
      return type;
    }
    Object found =
        context.scopes.file.get(FileScope.tagKey(Objects.requireNonNullElse(declared.tag(), "")));
    return found instanceof RecordType defined && Types.same(defined, declared)
        ? withCore(type, defined)
        : type;
  }

  private static Type withCore(Type type, RecordType core) {
    if (type instanceof TypedefType typedef) {
      return new TypedefType(typedef.name(), withCore(typedef.aliased(), core), typedef.aligned());
    } else if (type instanceof QualifiedType qualified) {
      return new QualifiedType(withCore(qualified.base(), core), qualified.written());
    } else if (type instanceof PointerType pointer) {
      return new PointerType(withCore(pointer.pointee(), core));
    }
    return type instanceof ArrayType array
        ? new ArrayType(withCore(array.element(), core), array.length())
        : core;
  }
}

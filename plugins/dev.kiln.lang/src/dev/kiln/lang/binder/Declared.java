package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.Type;
import java.util.List;

/** What one declarator says, together with its specifiers. */
final class Declared {
  /** Empty if there is none. */
  String name = "";

  /** The name's token, or else the first of the specifiers. */
  int nameToken;

  Type type;
  Attributes attributes;

  /** If it declares a function, the parameters as written here. */
  List<Decl.Variable> parameters = List.of();

  /** The tags and enumerators that those parameters declare, which the body can use. */
  List<NameIndex.Local> namesAmongParameters = List.of();

  /** What stands in the brackets of an array parameter, and qualifies the pointer it becomes. */
  Qualifiers bracketQualifiers = Qualifiers.NONE;

  Declared(Specified specified) {
    nameToken = specified.first;
    type = specified.type;
    attributes = specified.attributes;
  }

  String quotedName() {
    return name.isEmpty() ? "this" : Wording.quote(name);
  }
}

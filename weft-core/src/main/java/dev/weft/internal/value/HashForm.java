package dev.weft.internal.value;

import static dev.weft.internal.value.Hasher.fold;

/** How the hashes of a value's parts make up its own. Released hashes fix these numbers. */
enum HashForm {
  /** A sum by name, since no JVM promises an order for the fields of a plain class. */
  FIELDS(0),
  SEQUENCE(3),
  SET(3),
  /** A sum of entries. */
  MAP(0),
  /** A key and then its value. */
  ENTRY(1);

  final long start;

  HashForm(long start) {
    this.start = start;
  }

  /** Takes in one more part. Only a field has a {@code name}, which is given as its hash code. */
  long add(long sum, long name, long part) {
    if (this == FIELDS) {
      return sum + fold(name, part);
    }
    if (this == SET) {
      return sum + fold(4, part);
    }
    return this == MAP ? sum + part : fold(sum, part);
  }

  long end(long sum, long salt) {
    if (this == FIELDS) {
      return fold(salt, sum);
    }
    return this == ENTRY ? sum : fold(this == MAP ? 2 : 5, sum);
  }
}

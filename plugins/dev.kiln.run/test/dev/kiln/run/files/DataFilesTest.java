package dev.kiln.run.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.ElementType.Member;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.ImageFormat;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.data.Tolerance;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFilesTest {
  private static final ElementType FLOAT = ElementType.of(Scalar.FLOAT);
  private static final ElementType PAIR = ElementType.vector(Scalar.FLOAT, 2);
  private static final ElementType SHORT = ElementType.of(Scalar.SHORT);
  private static final ElementType STRUCT =
      ElementType.of(
          "Item",
          ElementType.Kind.STRUCT,
          32,
          List.of(
              new Member("id", 0, SHORT),
              new Member("pos", 16, ElementType.vector(Scalar.FLOAT, 3))));

  @TempDir Path folder;
  private final Scratch scratch = new Scratch();

  @AfterEach
  void close() {
    scratch.close();
  }

  private DataArray load(Path file, ElementType type) throws IOException {
    return DataFiles.load(file, type, OptionalLong.empty(), scratch, Cancellation.NEVER);
  }

  private static String text(DataArray array) {
    return LongStream.range(0, array.count())
        .mapToObj(array::text)
        .collect(Collectors.joining(" "));
  }

  private String csv(String content, ElementType type) throws IOException {
    return text(load(Files.writeString(folder.resolve("a.csv"), content), type));
  }

  private String npy(String dict, String hex, ElementType type) throws IOException {
    String file =
        "\u0093NUMPY\1\0"
            + (char) dict.length()
            + "\0"
            + dict
            + new String(HexFormat.of().parseHex(hex), ISO_8859_1);
    return text(load(Files.writeString(folder.resolve("a.npy"), file, ISO_8859_1), type));
  }

  private void assertSurvives(DataArray array, String name) throws IOException {
    DataFiles.save(array, folder.resolve(name), Cancellation.NEVER);
    Comparison comparison =
        Comparison.of(
            array, load(folder.resolve(name), array.type()), Tolerance.EXACT, Cancellation.NEVER);
    assertThat(comparison.first()).as("%s as %s", array.type(), name).isEmpty();
  }

  private static DataArray noise(ElementType type, int count) {
    long[] words = new Random(1).longs(count * type.columns().size()).toArray();
    return DataArray.of(
        "a",
        type,
        count,
        (index, column) ->
            type.columns()
                .get(column)
                .scalar()
                .wrap(words[(int) index * type.columns().size() + column]));
  }

  @Test
  void anyBitsSurviveEveryFormat() throws IOException {
    List<ElementType> types = new ArrayList<>(List.of(STRUCT));
    Arrays.stream(Scalar.values())
        .forEach(
            scalar -> types.addAll(List.of(ElementType.of(scalar), ElementType.vector(scalar, 3))));
    for (ElementType type : types) {
      for (String name : List.of("a.npy", "a.csv", "a.tsv", "a.raw")) {
        assertSurvives(noise(type, 300), name);
      }
    }
    for (String name :
        List.of(
            "RGBA/UNORM_INT8",
            "BGRA/UNORM_INT8",
            "R/UNORM_INT16",
            "RG/UNSIGNED_INT8",
            "RA/UNORM_INT8",
            "RGBA/UNSIGNED_INT16")) {
      ImageFormat format = ImageFormat.parse(name);
      DataArray image =
          new DataArray(
              "a",
              format.pixel(),
              35,
              new Extent(7, 5, 1),
              format,
              noise(format.pixel(), 35).cells());
      for (String file : List.of("a.png", "a.npy", "a.csv")) {
        assertSurvives(image, file);
        assertThat(load(folder.resolve(file), format.pixel()).extent())
            .as(name + file)
            .isEqualTo(image.extent());
      }
    }
  }

  @Test
  void decimalsRoundAsTheJdkRoundsThem() {
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      float near = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(-12, 12)));
      BigDecimal tie = new BigDecimal(near + Math.ulp(near) / 2.0);
      BigDecimal number = tie.round(new MathContext(random.nextInt(1, 30)));
      String text = round % 2 == 0 ? number.toString() : number.toPlainString();
      assertThat((float) PlainDecimal.parse(text, Scalar.FLOAT))
          .as(text)
          .isEqualTo(Float.parseFloat(text));
      assertThat(PlainDecimal.parse(text, Scalar.DOUBLE))
          .as(text)
          .isEqualTo(Double.parseDouble(text));
    }
    for (String text : List.of("", "-", ".", "1e", "1e+", "1.2.3", "1f", "e5", "1e5x", "0x1p3")) {
      assertThat(PlainDecimal.parse(text, Scalar.FLOAT)).as(text).isNaN();
    }
  }

  @Test
  void readsCsvAsSpreadsheetsSaveIt() throws IOException {
    for (String content :
        List.of(
            "1.5,-2\n1234.25,4",
            "\uFEFFx,y\r\n1.5,-2\r\n1234.25,4\r\n,\r\n",
            "Measurements 2020;\n\nx;y\n1,5;-2\n1.234,25;4",
            "sep=;\n1,5;−2\n1 234,25;4",
            "y\tx\nm\tkg\n-2\t1.5\n4\t1234.25",
            "\"1,5\",\"-2\"\n\"1234,25\",\"4\"",
            "1.5, -2,\n\"1,234.25\", 4E0,",
            ",0,1\n0,1.5,-2\n1,1234.25,4",
            "# x y\n1.5e+00  -2\n1234.25 4")) {
      assertThat(csv(content, PAIR)).as(content).isEqualTo("(1.5, -2) (1234.25, 4)");
    }
    assertThat(csv("weight\n0,0625\n1\n", FLOAT)).isEqualTo("0.0625 1");
  }

  @Test
  void emptyLinesThatCanHideNoNumberAreSkipped() throws IOException {
    for (String content : List.of("Title\n\nweight\n1\n2\n\n\n", "1\r\r\n2\r\r\n")) {
      assertThat(csv(content, FLOAT)).as(content).isEqualTo("1 2");
    }
    assertThat(csv("1.5,2\n\n3,4", PAIR)).isEqualTo("(1.5, 2) (3, 4)");
    Path file = Files.writeString(folder.resolve("counted.csv"), "1\n\n2");
    assertThat(text(DataFiles.load(file, FLOAT, OptionalLong.of(2), scratch, Cancellation.NEVER)))
        .isEqualTo("1 2");
  }

  @Test
  void namesWhatIsWrongOrAmbiguousInCsv() {
    List.of(
            "1,5\n2,5=could be two numbers, or one with a decimal comma",
            "\"1,234\"\n5=line 1, cell 1: '1,234' could have a decimal mark or a thousands separator",
            "1.5,2\n3.5=line 2 has 1 cells, but the rows before it have 2",
            "1\n\"\"\n2=line 2 is empty",
            "1\r\n\r\n2\r\n=line 2 is empty",
            "weight\n\n1\n2=line 2 is empty",
            "0,0625\n\n1=line 2 is empty",
            "about 1.5\n2=line 1, cell 1: 'about 1.5' is not a number",
            "０．５\n2=line 1, cell 1: '０．５' is not a number",
            "1.5,,2=line 1, cell 2: the cell is empty",
            "#N/A\n2=line 1, cell 1: '#N/A' is not a number",
            "1\n\n\n12%=line 4, cell 1: '12%' is not a number; format the cells as plain numbers",
            "1\0002\0=not UTF-8")
        .forEach(
            pair ->
                assertThatThrownBy(() -> csv(pair.split("=")[0], FLOAT))
                    .isInstanceOf(DataException.class)
                    .hasMessageContaining(pair.split("=")[1]));
    assertThatThrownBy(() -> csv("pos.x,pos.y,pos.z,ident\n1,2,3,4", STRUCT))
        .hasMessageContaining("no column 'id'");
    assertThatThrownBy(() -> csv("40000", SHORT))
        .hasMessageContaining("'40000' does not fit short (-32768 to 32767)");
    assertThatThrownBy(() -> csv("1.23457E+11", ElementType.of(Scalar.LONG)))
        .hasMessageContaining("lost its last digits");
  }

  @Test
  void readsNumpysOtherLayoutsAndRefusesOtherTypes() throws IOException {
    String dict = "{'descr': '%s', 'fortran_order': %s, 'shape': (2, 3), }";
    assertThat(npy(dict.formatted(">i2", "False"), "00010002000300040005fffe", SHORT))
        .isEqualTo("1 2 3 4 5 -2");
    assertThat(npy(dict.formatted("<i2", "True"), "010004000200050003000600", SHORT))
        .isEqualTo("1 2 3 4 5 6");
    assertThatThrownBy(() -> npy(dict.formatted("<f8", "False"), "00".repeat(48), FLOAT))
        .hasMessageContainingAll("float64", "float32");
    assertThatThrownBy(() -> npy(dict.formatted("<i2", "False"), "0100", SHORT))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> npy(dict.formatted("|O", "False"), "", SHORT))
        .hasMessageContaining("dtype");
    assertThatThrownBy(() -> npy("{'descr': [((", "", SHORT)).hasMessageContaining("damaged");
  }

  @Test
  void picturesKeepTheirStoredSamples() throws IOException {
    BufferedImage grey = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster()
        .setSamples(0, 0, 64, 64, 0, IntStream.generate(() -> 100).limit(4096).toArray());
    for (String kind : List.of("png", "jpg")) {
      Path file = folder.resolve("grey." + kind);
      ImageIO.write(grey, kind, file.toFile());
      assertThat(load(file, ImageFormat.DEFAULT.pixel()).text(9)).isEqualTo("(100, 100, 100, 255)");
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 30));
      assertThatThrownBy(() -> load(file, FLOAT)).isInstanceOf(DataException.class);
    }
  }

  @Test
  void aPictureThatHasChangedUnderItsOldDateIsReadAgain() throws IOException {
    Path file = folder.resolve("a.png");
    for (int width = 1; width <= 2; width++) {
      ImageIO.write(
          new BufferedImage(width, 1, BufferedImage.TYPE_BYTE_GRAY), "png", file.toFile());
      Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
      assertThat(load(file, FLOAT).count()).isEqualTo(width);
    }
  }

  @Test
  void aFailedSaveLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a.png"), "old");
    assertThatThrownBy(
            () ->
                DataFiles.save(
                    noise(SHORT, 4)
                        .withCells((index, column) -> -1)
                        .withExtent(new Extent(2, 2, 1)),
                    file,
                    Cancellation.NEVER))
        .hasMessageContaining("a[0] is -1");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.png");
  }
}

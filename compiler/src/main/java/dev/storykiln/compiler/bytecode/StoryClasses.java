package dev.storykiln.compiler.bytecode;

import dev.storykiln.compiler.bytecode.classfile.Assembler;
import dev.storykiln.compiler.bytecode.classfile.ClassBuilder;
import dev.storykiln.compiler.bytecode.classfile.ClassFiles;
import dev.storykiln.compiler.bytecode.classfile.Dispatcher;
import dev.storykiln.compiler.bytecode.classfile.PageConstants;
import dev.storykiln.compiler.bytecode.code.StoryCode;
import dev.storykiln.compiler.bytecode.shortcut.Shortcuts;
import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.ir.StoryIr;
import dev.storykiln.compiler.layout.Layout;
import dev.storykiln.compiler.layout.Wording;
import dev.storykiln.compiler.layout.pages.Pages;
import dev.storykiln.compiler.layout.pages.SymbolPage;
import dev.storykiln.runtime.Story;
import dev.storykiln.runtime.spi.CompiledProgram;
import dev.storykiln.runtime.spi.Program;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes all of one story's classes. */
public final class StoryClasses {
  private static final String STORY = Type.getDescriptor(Story.class);
  private static final String STRING = "Ljava/lang/String;";

  private final StoryIr story;
  private final ClassFiles classes;
  private final PageConstants pages;

  /** Generates them, for an entry class of the given qualified name. */
  public StoryClasses(StoryIr story, String entryClass, Tuning tuning) {
    this(new Layout(story), entryClass, tuning);
  }

  public StoryClasses(Layout layout, String entryClass, Tuning tuning) {
    this.story = layout.story();
    this.classes = new ClassFiles(entryClass.replace('.', '/'));

    Wording wording = new Wording(layout);
    Pages tables = new Pages(layout, wording);
    tables.workAhead();
    pages = new PageConstants(tables, tables.count());
    Shortcuts shortcuts = new Shortcuts(layout, wording, tuning.shortcuts());
    StoryCode code =
        new StoryCode(
            layout, wording, shortcuts.certain(), tuning.methodBytes(), tuning.sharedFrom());
    tables.setSpareRegisters(code.spareRegisters());
    writeStory();
    writeProgram(code, shortcuts);
    writeEntry();
  }

  /** The qualified name of the class that extends {@link Story}, given the entry class's. */
  public static String provider(String entryClass) {
    return entryClass + "_Story";
  }

  /**
   * Has the JVM verify every class, of which {@link #load} verifies only those that play reaches.
   */
  public void verify() {
    new MemoryLoader(classes.files(), Map.of()).verifyAll();
  }

  /** Verifies them, and gives them by internal name. */
  public Map<String, byte[]> classes() {
    verify();
    return classes.files();
  }

  /** By the path under which the story looks for them. */
  public Map<String, Asset> assets() {
    Map<String, Asset> assets = new TreeMap<>();
    for (int i = 0; i < story.assets().size(); i++) {
      assets.put(assetFolder() + SymbolPage.resourceName(story, i), story.assets().get(i));
    }
    return assets;
  }

  /** Loads the story without writing any file. */
  public Story load() {
    try {
      Class<?> entry =
          new MemoryLoader(classes.files(), assets()).loadClass(classes.name("").replace('/', '.'));
      return (Story) entry.getMethod("story").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("generated classes do not load", e);
    }
  }

  /** The dash keeps the folder from counting as a package, which two modules could not share. */
  private String assetFolder() {
    return classes.name("") + "-assets/";
  }

  private void writeProgram(StoryCode code, Shortcuts shortcuts) {
    ClassBuilder program = classes.start("Program", ClassBuilder.INTERNAL, CompiledProgram.class);
    Assembler constructor = program.constructor(ClassBuilder.INTERNAL);
    code.pushArguments(constructor, pages);
    program.finishConstructor(constructor, "(IIII)V");
    code.writeInto(
        program.method(Opcodes.ACC_PROTECTED, "newChunk", "(I)Ljava/lang/Object;"), classes);
    shortcuts.writeInto(program, classes, pages);

    pages.writeInto(program.method(ClassBuilder.STATIC, "pick", Dispatcher.DESCRIPTOR), classes);
    Assembler page = program.method(ClassBuilder.PUBLIC, "page", "(I)" + STRING);
    page.loadObject(0);
    page.loadInt(1);
    page.invokestatic(program.name(), "pick", Dispatcher.DESCRIPTOR, false);
    page.visitTypeInsn(Opcodes.CHECKCAST, "java/lang/String");
    page.finishWith(Opcodes.ARETURN);
    program.finish();
  }

  private void writeStory() {
    ClassBuilder type = classes.start("Story", ClassBuilder.PUBLIC, Story.class);
    type.source(story.files().get(0).name());
    Assembler constructor = type.constructor(ClassBuilder.PUBLIC);
    constructor.iconst(Program.REVISION);
    for (String text :
        List.of(Program.RELEASE, story.id(), story.about().title(), story.about().description())) {
      if (text.length() <= PageConstants.LONGEST) {
        constructor.aconst(text);
      } else {
        PageConstants.push(constructor, classes, pages.add(text));
      }
    }
    type.finishConstructor(constructor, "(I" + STRING.repeat(4) + ")V");

    Assembler load =
        type.method(Opcodes.ACC_PROTECTED, "load", "()" + Type.getDescriptor(Program.class));
    load.create(classes.name("Program"));
    // The cast spares the verifier loading the program, which the catalogue must not do.
    load.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Program.class));
    load.finishWith(Opcodes.ARETURN);

    Assembler open =
        type.method(Opcodes.ACC_PROTECTED, "open", "(" + STRING + ")Ljava/io/InputStream;");
    open.aconst(Type.getObjectType(type.name()));
    open.aconst("/" + assetFolder());
    open.loadObject(1);
    open.invokevirtual("java/lang/String", "concat", "(" + STRING + ")" + STRING, false);
    open.invokevirtual(
        "java/lang/Class", "getResourceAsStream", "(" + STRING + ")Ljava/io/InputStream;", false);
    open.finishWith(Opcodes.ARETURN);

    writeInstance(type);
    callInstance(type.method(Opcodes.ACC_PROTECTED, "canonical", "()" + STORY));
    type.finish();
  }

  /** Made on demand, so that a mismatched runtime's message is not lost in an initialiser. */
  private void writeInstance(ClassBuilder type) {
    type.field(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, "instance", STORY);
    Assembler code =
        type.method(
            ClassBuilder.PUBLIC | ClassBuilder.STATIC | Opcodes.ACC_SYNCHRONIZED,
            "instance",
            "()" + STORY);
    Label made = new Label();
    code.getstatic(type.name(), "instance", STORY);
    code.ifnonnull(made);
    code.create(type.name());
    code.putstatic(type.name(), "instance", STORY);
    code.land(made);
    code.getstatic(type.name(), "instance", STORY);
    code.finishWith(Opcodes.ARETURN);
  }

  private void writeEntry() {
    ClassBuilder entry = classes.start("", ClassBuilder.PUBLIC, Object.class);
    callInstance(entry.method(ClassBuilder.PUBLIC | ClassBuilder.STATIC, "story", "()" + STORY));
    entry.finish();
  }

  private void callInstance(Assembler code) {
    code.invokestatic(classes.name("Story"), "instance", "()" + STORY, false);
    code.finishWith(Opcodes.ARETURN);
  }
}

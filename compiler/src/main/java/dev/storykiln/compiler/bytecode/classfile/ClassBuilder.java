package dev.storykiln.compiler.bytecode.classfile;

import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes one final class for Java 11. Methods state their own stack map frames. */
public final class ClassBuilder {
  public static final int PUBLIC = Opcodes.ACC_PUBLIC;
  public static final int INTERNAL = 0;
  public static final int STATIC = Opcodes.ACC_STATIC;

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final String name;
  private final String parent;
  private final Map<String, byte[]> files;

  ClassBuilder(String name, int access, String parent, Map<String, byte[]> files) {
    this.name = name;
    this.parent = parent;
    this.files = files;
    writer.visit(
        Opcodes.V11, access | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, parent, null);
  }

  public String name() {
    return name;
  }

  public void source(String file) {
    writer.visitSource(file, null);
  }

  public void field(int access, String field, String descriptor) {
    writer.visitField(access, field, descriptor, null, null);
  }

  /** Starts a method, which {@link Assembler#finish} ends. */
  public Assembler method(int access, String method, String descriptor) {
    return new Assembler(visitMethod(access, method, descriptor));
  }

  /** Starts a method for an assembler of the caller's own. */
  public MethodVisitor visitMethod(int access, String method, String descriptor) {
    return writer.visitMethod(access, method, descriptor, null, null);
  }

  /** Starts a constructor without parameters, ready for the arguments of its parent's. */
  public Assembler constructor(int access) {
    Assembler code = method(access, "<init>", "()V");
    code.loadObject(0);
    return code;
  }

  public void finishConstructor(Assembler code, String parentDescriptor) {
    code.invokespecial(parent, "<init>", parentDescriptor, false);
    code.finishWith(Opcodes.RETURN);
  }

  public void finish() {
    files.put(name, writer.toByteArray());
  }
}

def builds = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert builds[0].contains('Compiled 2 stories')
assert builds[1].contains('The stories are up to date') && builds[1].contains('Nothing to compile')
assert builds[2].contains('Compiled 1 story')
assert builds[3] =~ /Game\.java:\[7,\d+\]/ && builds[3].contains('LIT')

['target/classes', 'target/generated-sources'].each { folder ->
  new File(basedir, folder).eachFileRecurse { assert !it.name.toLowerCase().contains('attic') }
}
assert new File(basedir, 'target/classes/META-INF/services/dev.storykiln.runtime.Story').readLines() ==
    ['org.example.Own', 'org.example.edits.stories.Cellar_Story']

def builds = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

assert builds[0].contains("[ERROR] ${new File(basedir, 'broken/cellar.json')}:9:18: unknown location")
assert builds[0].contains('did you mean "end"?')

def warning = "[WARNING] ${new File(basedir, 'src/main/stories/cellar.json')}:11:25: "
assert builds[1].contains(warning) && builds[1].contains('storykiln:compile')
assert builds[2].contains('The stories are up to date') && builds[2].contains(warning)
assert builds[2].contains('1 warning, and failOnWarning is set')
assert builds[3].contains('Skipping the stories')

assert builds[1].contains('Skipping the walkthroughs')
assert builds[4].contains("[ERROR] ${new File(basedir, 'src/main/stories/cellar.walk')}:2:1: this does not hold")
assert builds[4].contains('cellar in fr: 0 of 4 texts translated')
assert new File(basedir, 'src/main/stories/cellar.pt-BR.xlf').text.contains('<source>It is dark.</source>')
assert builds[5].contains('cellar in pt-BR: 0 of 4 texts translated (0%), but 90% is required')

def classes = []
new File(basedir, 'target/classes').eachFileRecurse { if (it.file) classes << it.getText('UTF-8') }
assert classes.any { it.contains('en-XA') }

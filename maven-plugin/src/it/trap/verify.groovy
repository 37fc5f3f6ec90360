def builds = new File(basedir, 'build.log').text.split('Scanning for projects').tail()

def story = new File(basedir, 'src/main/stories/well.json')
assert builds[0].contains("[ERROR] ${story}:7:40: trap: no ending can be reached after the choice \"Drop the key down the well.\"")
assert builds[0].contains('--story well --choose 1,1')
assert builds[0].contains('no story is called "stairs" any more')
assert builds[0].contains('2 stories fail the check')

assert builds[1].contains('[WARNING] stairs: not proved, because it cannot follow the recursion')
assert builds[2].contains('[ERROR] stairs: not proved')
assert builds[3].contains('Skipping the check')

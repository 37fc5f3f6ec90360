def page = new File(basedir, 'target/web/well/index.html').getText('UTF-8')

assert page.contains('<title>The Well</title>')
assert page.contains('It is deep.')
assert page.contains('exports.takeTurn')

#include "app/cyano/commands.h"
#include "app/cyano/output.h"

#include "core/base/language.h"
#include "core/targets/local/plugins_in_use.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    using namespace cyano::cli;

    prepareOutput();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("cyanotype");
    QCoreApplication::setApplicationVersion(CYANO_VERSION);
    cyano::useLanguage();
    cyano::library::setPluginUsers(cyano::targets::findPluginUsers);

    const Commands commands = blueprintCommands() + editCommands() + migrationCommands()
                              + languageServerCommands() + deploymentCommands() + libraryCommands()
                              + catalogueCommands();
    const Exit status =
        dispatch(commands + referenceCommands(commands), QCoreApplication::arguments().mid(1));
    return int(outputHasFailed() && status == Exit::Success ? Exit::Failed : status);
}

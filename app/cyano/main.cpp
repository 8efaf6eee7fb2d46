#include "app/cyano/commands.h"

#include "core/base/language.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    using namespace cyano::cli;

    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("cyanotype");
    QCoreApplication::setApplicationVersion(CYANO_VERSION);
    cyano::useLanguage();

    const Commands commands = blueprintCommands() + editCommands() + deploymentCommands() + libraryCommands();
    return int(dispatch(commands + referenceCommands(commands), QCoreApplication::arguments().mid(1)));
}

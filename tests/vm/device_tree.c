// A PC has no /proc/device-tree, which is where programs ask which Pi they are on.
#include <linux/module.h>
#include <linux/proc_fs.h>

static int __init link_it(void)
{
    return proc_symlink("device-tree", NULL, "/etc/device-tree") ? 0 : -ENOMEM;
}

module_init(link_it);
MODULE_DESCRIPTION("Shows /etc/device-tree as /proc/device-tree");
MODULE_LICENSE("Dual MIT/GPL");

// An SPI controller with an ST7789 panel on it, for the kernel's own panel-mipi-dbi driver to talk to.
// In /sys/kernel/debug/st7789, "glass" is the picture (big-endian RGB565), and "commands" has a 1 for
// each command that has been sent.
#include <linux/debugfs.h>
#include <linux/gpio.h>
#include <linux/module.h>
#include <linux/of_gpio.h>
#include <linux/platform_device.h>
#include <linux/spi/spi.h>
#include <asm/unaligned.h>

enum { WIDTH = 320, HEIGHT = 240, SET_COLUMNS = 0x2a, SET_ROWS = 0x2b, WRITE_MEMORY = 0x2c };

static u16 glass[HEIGHT][WIDTH];
static u8 commands[256], command;
static unsigned int left, right, top, x, y;
static struct debugfs_blob_wrapper blobs[] = { { glass, sizeof(glass) }, { commands, sizeof(commands) } };

static void write_pixels(const u16 *pixels, unsigned int count)
{
	while (count--) {
		if (x < WIDTH && y < HEIGHT)
			glass[y][x] = *pixels;
		pixels++;
		if (++x > right) {
			x = left;
			y++;
		}
	}
}

static int transfer(struct spi_controller *controller, struct spi_device *panel, struct spi_transfer *sent)
{
	const u8 *bytes = sent->tx_buf;

	if (!bytes)
		return 0;
	if (!gpio_get_value_cansleep(of_get_named_gpio(panel->dev.of_node, "dc-gpios", 0))) {
		command = bytes[0];
		commands[command] = 1;
		x = left;
		y = top;
	} else if (command == SET_COLUMNS) {
		left = get_unaligned_be16(bytes);
		right = get_unaligned_be16(bytes + 2);
	} else if (command == SET_ROWS) {
		top = get_unaligned_be16(bytes);
	} else if (command == WRITE_MEMORY) {
		write_pixels(sent->tx_buf, sent->len / 2);
	}
	return 0;
}

static int probe(struct platform_device *device)
{
	struct spi_controller *controller = devm_spi_alloc_master(&device->dev, 0);
	struct dentry *folder = debugfs_create_dir("st7789", NULL);

	if (!controller)
		return -ENOMEM;
	debugfs_create_blob("glass", 0400, folder, &blobs[0]);
	debugfs_create_blob("commands", 0400, folder, &blobs[1]);
	controller->dev.of_node = device->dev.of_node;
	controller->num_chipselect = 2;
	controller->bits_per_word_mask = SPI_BPW_MASK(8); // like a Pi's
	controller->transfer_one = transfer;
	return devm_spi_register_controller(&device->dev, controller);
}

static const struct of_device_id matches[] = { { .compatible = "trayside,st7789-sim" }, {} };
static struct platform_driver st7789 = {
	.probe = probe,
	.driver = { .name = "st7789-sim", .of_match_table = matches },
};
module_platform_driver(st7789);
MODULE_LICENSE("GPL"); // the kernel's SPI functions are open to no other kind of module

// Preloaded, it answers for a GPIO chip whose pins never change, so that the real lgpio can run anywhere.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/gpio.h>
#include <string.h>
#include <sys/eventfd.h>

int open(const char *path, int flags, int mode)
{
	int (*real)(const char *, int, int) = dlsym(RTLD_NEXT, "open");

	return real(strcmp(path, "/dev/gpiochip0") ? path : "/dev/null", flags, mode);
}

int ioctl(int file, unsigned long request, void *argument)
{
	int (*real)(int, unsigned long, void *) = dlsym(RTLD_NEXT, "ioctl");

	if (request == GPIO_GET_CHIPINFO_IOCTL)
		*(struct gpiochip_info *)argument = (struct gpiochip_info){ "gpiochip0", "pinctrl-bcm2835", 54 };
	else if (request == GPIO_V2_GET_LINE_IOCTL)
		((struct gpio_v2_line_request *)argument)->fd = eventfd(0, 0);
	else if (_IOC_TYPE(request) != _IOC_TYPE(GPIO_GET_CHIPINFO_IOCTL))
		return real(file, request, argument);
	return 0;
}

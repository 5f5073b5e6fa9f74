title: Adafruit PiTFT Plus 2.8, resistive
buttons: {up: 17, down: 22, back: 23, ok: 27}
display: {size: [320, 240]}
taken:
  the screen: [7, 8, 9, 10, 11, 25]
  the touch controller: [24]
  the backlight: [18]
boot:
  # The DRM driver lies the long way at 0, as the older fbtft driver does at 90.
  - dtoverlay=pitft28-resistive,rotate=0,speed=32000000,drm

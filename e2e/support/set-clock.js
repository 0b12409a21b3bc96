// Loaded before the product, whose clock then runs on from a Wednesday afternoon.
const realNow = Date.now;
const shift = Date.UTC(2026, 8, 16, 14) - Math.round(performance.timeOrigin);
Date.now = () => realNow() + shift;

// The fog of war, for the surface shader: cloud over what is unexplored, dusk over what nobody sees, and a border.

export const SHROUD_HEAD = /* glsl */ `
  #ifdef OVERLOOKED
    uniform sampler2D shroudMap, cloudMap;
    uniform vec4 shroudFrame;

    vec3 shrouded(vec3 colour) {
      // The cloud lies level, so that whatever stands in it is lost in it.
      vec3 sight = vWorld - cameraPosition;
      vec2 level = cameraPosition.xz + sight.xz * (focus.y - cameraPosition.y) / sight.y;
      vec3 broad = texture2D(cloudMap, level / 150.0 + shroudFrame.w * vec2(-0.005, -0.0025)).rgb;
      vec3 fine = texture2D(cloudMap, level / 56.0 + broad.rg * 0.03 + shroudFrame.w * vec2(-0.005, 0.005)).rgb;
      float billow = broad.r * 0.62 + fine.r * 0.38;
      float sunward = (broad.r - broad.g) * 0.62 + (fine.r - fine.g) * 0.38;
      vec2 known = texture2D(shroudMap, vWorld.xz * shroudFrame.x + 0.5).rg;
      float beyond = length(vWorld.xz) - shroudFrame.y;
      known *= 1.0 - smoothstep(0.0, 9.0, beyond);
      known += (0.5 - billow) * 3.2 * known * (1.0 - known);

      vec3 dusk = mix(colour, vec3(dot(colour, vec3(0.3, 0.6, 0.1))), 0.45) * vec3(0.36, 0.42, 0.62);
      colour = mix(dusk, colour, smoothstep(0.2, 0.75, known.g));
      float open = smoothstep(0.22, 0.62, known.r);
      vec3 cloud = mix(vec3(0.016, 0.017, 0.045), vec3(0.06, 0.066, 0.15), smoothstep(0.25, 0.75, billow));
      cloud += vec3(0.075, 0.07, 0.1) * smoothstep(0.0, 0.14, sunward) * billow;
      cloud *= 1.0 + 5.0 * known.r * (1.0 - open);
      cloud *= mix(1.0, 0.3, smoothstep(0.0, 2.0, beyond)) * (1.0 - 0.45 * darkness);
      colour = mix(cloud + colour * 0.02, colour * mix(0.6, 1.0, smoothstep(0.45, 0.95, known.r)), open);

      float fromRim = abs(length(mix(level, vWorld.xz, open)) - shroudFrame.y) / shroudFrame.z;
      float dash = step(0.3, fract(atan(level.x, level.y) * 25.0 / PI * 2.0));
      return mix(colour, vec3(0.76, 0.48, 0.12), (1.0 - smoothstep(0.6, 1.0, fromRim)) * dash * 0.8 + 0.06 * exp(-fromRim / 9.0));
    }
  #endif
`;

export const SHROUD = /* glsl */ `
  #ifdef OVERLOOKED
    gl_FragColor.rgb = shrouded(gl_FragColor.rgb);
  #endif
`;
